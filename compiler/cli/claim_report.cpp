#include "compiler/cli/claim_report.hpp"

#include <fmt/core.h>

#include "layout/base/text.hpp"

namespace konane {
namespace {

const char* verdictName(Status status) {
  return std::array{"equal", "undecided", "error", "differs"}[static_cast<int>(status)];
}

std::string escapeXml(const std::string& text) {
  std::string escaped;
  for (const char byte : printable(text)) {
    const std::size_t special = std::string_view("&<>\"").find(byte);
    escaped += special == std::string::npos ? std::string(1, byte)
                                            : std::array{"&amp;", "&lt;", "&gt;", "&quot;"}[special];
  }
  return escaped;
}

auto countOf(const std::vector<ClaimReport>& claims, Status status) {
  return std::ranges::count(claims, status, &ClaimReport::status);
}

}  // namespace

std::string ClaimReport::textLine() const {
  const std::string where = file.empty() || file == name ? name : file + ": " + name;
  return printable(fmt::format("{:<9}  {}: {}", verdictName(status), where,
                               status == Status::Ok ? *claimed : explanation)) +
         "\n";
}

std::string ClaimReport::jsonLine() const {
  const auto orNull = [](const std::optional<std::string>& text) {
    return text ? JsonObject::Value(*text) : nullptr;
  };
  JsonObject object;
  object.add("name", name);
  if (!file.empty()) object.add("file", file);
  if (status != Status::BadInput)
    object.add("verdict", std::string(verdictName(status)))
        .add("claimed", orNull(claimed))
        .add("found", orNull(found));
  if (!explanation.empty()) object.add("explanation", explanation);
  if (error) object.add("error", errorJson(*error));
  return object.line();
}

std::string totalLine(const std::vector<ClaimReport>& claims) {
  const auto errors = countOf(claims, Status::BadInput);
  return fmt::format("{}: {} equal, {} differ, {} undecided{}\n", counted(claims.size() - errors, "claim"),
                     countOf(claims, Status::Ok), countOf(claims, Status::Differs),
                     countOf(claims, Status::LimitReached),
                     errors > 0 ? "; " + counted(errors, "error") : "");
}

std::string junitXml(const std::vector<ClaimReport>& claims) {
  // An undecided claim is an error and not a skip: CI must not pass on it.
  std::string xml = fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"konane\" tests=\"{}\" "
      "failures=\"{}\" errors=\"{}\">\n",
      claims.size(), countOf(claims, Status::Differs),
      countOf(claims, Status::BadInput) + countOf(claims, Status::LimitReached));
  for (const ClaimReport& claim : claims) {
    xml += fmt::format(R"(    <testcase classname="{}" name="{}")", escapeXml(claim.file),
                       escapeXml(claim.name));
    xml += claim.status == Status::Ok ? "/>\n"
                                      : fmt::format("><{} type=\"{}\" message=\"{}\"/></testcase>\n",
                                                    claim.status == Status::Differs ? "failure" : "error",
                                                    verdictName(claim.status), escapeXml(claim.explanation));
  }
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace konane
