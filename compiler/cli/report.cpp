#include "compiler/cli/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/unicode.hpp"
#include "compiler/cli/console.hpp"

namespace konane {
namespace {

std::string excerpt(const Place& place) {
  constexpr std::size_t kWidth = 76;  // With its indent, an excerpt then fits a terminal of 80 columns.
  if (place.sourceLine.empty() || place.column == 0) return "";
  const std::u32string line = decodeUtf8(withValidUtf8(printable(place.sourceLine)));
  const std::size_t caret = std::min<std::size_t>(place.column - 1, line.size());
  const std::size_t start = line.size() <= kWidth || caret < kWidth / 2 ? 0 : caret - kWidth / 2;
  const std::string lead = start > 0 ? "..." : "";
  return fmt::format("  {}{}{}\n  {}^\n", lead, encodeUtf8(line.substr(start, kWidth)),
                     start + kWidth < line.size() ? "..." : "",
                     std::string(lead.size() + caret - start, ' '));
}

std::string withoutNumbers(std::string text) {
  std::erase_if(text, [](unsigned char sign) { return std::isdigit(sign) != 0; });
  return text;
}

}  // namespace

std::string messageOf(const Error& error) {
  static const std::map<std::optional<LimitKind>, const char*> flags{{LimitKind::Time, "--timeout"},
                                                                     {LimitKind::Memory, "--max-memory"},
                                                                     {LimitKind::Stones, "--max-stones"},
                                                                     {LimitKind::Steps, "--max-steps"},
                                                                     {LimitKind::Printed, "--max-printed"}};
  std::string message = error.what();
  // The first clause names the limit, and any other says what is known all the same.
  if (const auto flag = flags.find(error.limit()); flag != flags.end())
    message.insert(std::min(message.find("; "), message.size()), fmt::format(" (see {})", flag->second));
  return message;
}

std::string placeText(const Place& place) {
  std::string where = place.file;
  if (place.line > 0) where += (place.file.empty() ? "line " : ":") + std::to_string(place.line);
  if (place.column > 0) where += (place.file.empty() ? ", column " : ":") + std::to_string(place.column);
  return where;
}

std::string identityOf(const Error& slip) { return placeText(slip.place()) + withoutNumbers(slip.what()); }

void RepeatFilter::apply(Report& report) {
  if (report.entry.file.empty()) return;
  const std::string entry = placeText(report.entry);
  std::erase_if(report.notes, [&](const std::string& note) { return told_.contains(entry + note); });
  for (const std::string& note : report.notes) told_.insert(entry + note);
  if (!report.afterword.empty() && !told_.insert(entry).second) report.afterword.clear();
  if (!report.slip) return;
  const std::string slip = identityOf(*report.slip);
  if (!told_.insert(slip).second) report.err.clear();
  if (!told_.insert(entry + slip).second) report.out.clear();
}

std::string oneLine(const Error& error) {
  const std::string where = placeText(error.place());
  return printable((where.empty() ? "" : where + ": ") +
                   (error.kind() == ErrorKind::Limit ? "undecided: " : "") + messageOf(error));
}

std::string diagnostic(const Error& error) {
  return "error: " + oneLine(error) + "\n" + excerpt(error.place());
}

void Report::addError(const Error& error, const Options& options) {
  raise(error);
  if (options.json) {
    out = errorJsonLine(error);
  } else if (options.batch) {
    out = "error: " + oneLine(error) + "\n";
  } else {
    addDiagnostic(error);
  }
}

void Report::addDiagnostic(const Error& error) {
  err += diagnostic(error);
  if (isSlip(error)) slip = error;
}

void Report::print() const {
  std::string noteLines;
  for (const std::string& note : notes) {
    const std::string line = "note: " + printable(note) + "\n";
    if (noteLines.find(line) == std::string::npos) noteLines += line;
  }
  konane::print(out, noteLines + err);
  if (!afterword.empty()) konane::print("", afterword);
}

}  // namespace konane
