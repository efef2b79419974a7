#include "compiler/web/desk.hpp"

#include "base/errors.hpp"
#include "base/files.hpp"

namespace konane::web {

std::vector<std::pair<std::string, SpecEntry>> entriesOf(const std::string& file) {
  auto entries = byDistinctNames(parseSpec(readTextFile(file), file, vocabulary()));
  std::erase_if(entries, [](const auto& named) { return !named.second.panels.empty(); });
  return entries;
}

namespace {

std::pair<std::string, SpecEntry> namedEntryOf(const Json& source) {
  const auto entries = entriesOf(source["spec"]);
  if (source["entry"] >= entries.size()) refuse("the spec has no such entry");
  return entries[source["entry"]];
}

}  // namespace

std::string entryNameOf(const Json& source) {
  return source.contains("spec") ? namedEntryOf(source).first : "";
}

Record recordOf(const Json& source) {
  return Record::parse(source.at("record").get<std::string>(), source.at("opening").get<std::string>());
}

SpecEntry entryOf(const Json& source) {
  if (source.contains("record")) return {.name = "board", .board = SourceText{recordOf(source).start.text()}};
  if (source.contains("spec")) return namedEntryOf(source).second;
  const auto textOf = [&](const char* key) {
    const std::string text = source.value(key, "");
    return text.empty() ? std::nullopt : std::optional(SourceText{text});
  };
  if (!textOf("game") && !textOf("board")) refuse("there is no game and no board");
  return {.name = textOf("board") ? "board" : "game",
          .game = textOf("game"),
          .claim = textOf("claim"),
          .strategy = textOf("strategy"),
          .edgeFree = source.value("edgeFree", false),
          .checkerboard = source.value("checkerboard", false),
          .board = textOf("board")};
}

void Desk::begin(const Json& question, const Messenger& send) {
  Limits limits{.timeoutSeconds = question.value("seconds", 0.0)};
  limits.progress = [&send, next = 0.25](const Progress& progress) mutable {
    if (progress.seconds < next) return;
    next = progress.seconds + 0.25;
    send({{"progress", {{"steps", progress.steps}, {"bytes", progress.residentBytes}}}});
  };
  session_.emplace(limits, resources_);
}

BoardResult& Desk::result(const Json& source, const std::function<void(const Layout&)>& laidOut) {
  const bool isUndecided = result_ && result_->verdict && result_->verdict->kind == Verdict::Kind::Undecided;
  // Only the question that compiles tries again, and the others make do with a board that is not verified.
  if (result_ && source == source_ && !(isUndecided && laidOut)) return *result_;
  result_.reset();
  values_.clear();
  const SpecEntry entry = entryOf(source);
  result_ = runPasses(*session_, entry, {.laidOut = laidOut});
  source_ = source;
  notesOfResult_ = session_->notes();
  if (const auto value = result_->layout.value()) remember(result_->layout.board(), *value);
  return *result_;
}

Layout Desk::position(const Json& source, const std::vector<Move>& moves) {
  Board board = result(source).layout.board();
  for (const Move move : moves) board.play(move);
  const auto known = values_.find(board.text());
  return known == values_.end() ? Layout(board) : withValue(board, known->second);
}

}  // namespace konane::web
