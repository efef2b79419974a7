#include "compiler/web/replies.hpp"

#include "base/text.hpp"

namespace konane::web {
namespace {

/// The page has advice of its own for these limits.
Json limitJson(std::optional<LimitKind> limit) {
  if (!limit) return nullptr;
  switch (*limit) {
    case LimitKind::Time: return "time";
    case LimitKind::Stones: return "stones";
    case LimitKind::Picture: return "picture";
    default: return "other";
  }
}

}  // namespace

std::string withoutCommandLineAdvice(const std::string& message) {
  std::string kept;
  for (const auto& part : split(message, ';')) {
    const std::string clause(part);
    const auto isInClause = [&](const char* words) { return clause.find(words) != std::string::npos; };
    if (kept.empty()) {
      kept = clause;
    } else if (std::ranges::none_of(std::array{"'konane ", "'compile ", " --", ".pdf"}, isInClause)) {
      kept += ";" + clause;
    }
  }
  return kept;
}

Json errorJson(const Error& error) {
  const Place& place = error.place();
  return {{"message", withoutCommandLineAdvice(error.what())},
          {"limit", limitJson(error.limit())},
          {"file", place.file},
          {"line", place.line},
          {"column", place.column},
          {"sourceLine", place.sourceLine}};
}

Json notesJson(const std::vector<std::string>& notes) {
  Json list = Json::array();
  for (const std::string& note : notes) list.push_back(withoutCommandLineAdvice(note));
  return list;
}

Json movesJson(const std::vector<Move>& moves) {
  Json list = Json::array();
  for (const Move move : moves) list.push_back(move.text());
  return list;
}

Json valueJson(const Game& value) {
  return {{"value", pageWords(value)}, {"outcome", outcomeLetter(value.compare(Game()))}};
}

Json verdictJson(const BoardResult& result) {
  if (!result.verdict) return nullptr;
  const Verdict& verdict = *result.verdict;
  const Task& task = result.task;
  return {
      {"kind", std::array{"holds", "fails", "undecided"}[static_cast<int>(verdict.kind)]},
      {"claim", task.game ? "board = " + pageWords(*task.game) : task.comparison->text(Notation::Unicode)},
      {"value", task.game ? pageWords(*task.game) : ""},
      {"isProved", verdict.witness == Witness::Checker},
      {"unchecked", uncheckedText(verdict)},
      {"limit", limitJson(verdict.limit)},
      {"explanation", withoutCommandLineAdvice(verdict.explanation)}};
}

}  // namespace konane::web
