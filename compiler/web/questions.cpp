#include "compiler/web/questions.hpp"

#include <fstream>
#include <sstream>

#include "base/errors.hpp"
#include "base/files.hpp"
#include "base/platform/platform.hpp"
#include "compiler/checker/check.hpp"
#include "compiler/entries/outputs.hpp"
#include "compiler/web/desk.hpp"
#include "compiler/web/replies.hpp"

namespace konane::web {
namespace {

struct Asking {
  const Json& question;
  const Messenger& send;
  Desk& desk;
  Session& session;

  [[nodiscard]] const Json& source() const { return question.at("source"); }
  [[nodiscard]] std::vector<Move> moves(const char* key = "moves") const {
    return parseMoves(question.value(key, ""));
  }
  void tell(const Json& part) const { send({{"interim", part}}); }
};

/// Each option of a figure comes with the values that the source's spec gives it.
Json settings(const Asking& asking) {
  const FigureSettings own =
      asking.question.contains("source") ? readFigure(entryOf(asking.source()), {}) : FigureSettings();
  Json figure = Json::array();
  for (const Setting& setting : vocabulary().figureSettings) {
    Json values = Json::array();
    for (const auto& [name, value] : own) {
      if (name != setting.name) continue;
      const bool isSwitch = setting.kind == Setting::Kind::Switch;
      values.push_back(isSwitch ? (setting.read(value).isOn() ? "true" : "false") : value);
    }
    figure.push_back({{"name", setting.name},
                      {"kind", std::array{"text", "switch", "choice", "count", "length",
                                          "list"}[static_cast<int>(setting.kind)]},
                      {"argument", setting.argument},
                      {"help", setting.help},
                      {"ownValues", values}});
  }
  return {{"figure", figure}};
}

Json readGame(const Asking& asking) { return valueJson(asking.session.parse(asking.question.at("text"))); }

Json readBoard(const Asking& asking) {
  const Json& question = asking.question;
  return {
      {"rows", boardLine(Board::parse(question.contains("name") ? readTextFile(question["name"])
                                                                : question.at("text").get<std::string>()))}};
}

Json compile(const Asking& asking) {
  const std::string entryName = entryNameOf(asking.source());
  const auto describe = [&](const Layout& layout) -> Json {
    return {{"board", Json::parse(pageData(asking.session, layout))},
            {"stones", layout.board().stoneCount()},
            {"strategy", layout.strategy() ? nameOf(*layout.strategy()) : ""},
            {"method", layout.method()},
            {"entryName", entryName}};
  };
  // The chooser would answer a limit with another board, which the command would not write.
  struct TooLargeToShow {
    Error error;
  };
  const auto show = [&](const Layout& layout) {
    const auto limit = limitReachedBy([&] { asking.tell(describe(layout)); });
    if (limit) throw TooLargeToShow{*limit};
  };
  try {
    const BoardResult& result = asking.desk.result(asking.source(), show);
    Json answer = describe(result.layout);
    answer["verdict"] = verdictJson(result);
    answer["notes"] = notesJson(asking.desk.notesOfResult());
    return answer;
  } catch (const TooLargeToShow& refusal) {
    throw refusal.error;
  }
}

/// Who wins is far quicker to find than a value, so it is told first.
Json solve(const Asking& asking) {
  const Board board = asking.desk.position(asking.source(), asking.moves()).board();
  Json found{{"steps", Json::object()}};
  const auto take = [&](const SolvedBoard& solved) {
    if (solved.outcome) found["outcome"] = outcomeLetter(*solved.outcome);
    if (solved.value) found.update(valueJson(*solved.value));
    if (solved.limit) found["limit"] = errorJson(*solved.limit);
    for (const SolvedMove& move : solved.moves) {
      if (move.wins) found["steps"][move.move.text()]["wins"] = *move.wins;
      if (move.value) found["steps"][move.move.text()]["after"] = valueJson(*move.value);
      if (move.limit) found["limit"] = errorJson(*move.limit);
    }
  };
  take(asking.session.solveMoves(board, false));
  if (found.contains("limit")) return found;
  asking.tell(found);
  if (const auto value = asking.desk.position(asking.source(), asking.moves()).value(); !value) try {
      found.update(valueJson(asking.session.solve(board)));
      asking.tell(found);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Limit) throw;
      found["limit"] = errorJson(error);
      return found;
    }
  take(asking.session.solveMoves(board, true));
  return found;
}

Json explain(const Asking& asking) {
  const Layout position = asking.desk.position(asking.source(), asking.moves());
  const Explanation explanation = asking.session.explain(position, asking.moves("about"), Notation::Unicode);
  asking.desk.remember(position.board(), explanation.value);
  Json found = valueJson(explanation.value);
  found["steps"] = Json::object();
  for (const MoveStory& story : explanation.moves) {
    if (found["steps"].contains(story.move.text())) continue;  // A page tells a move's first story.
    const Game leaves = asking.session.parse(story.leaves);
    Json& verdict = found["steps"][story.move.text()]["verdict"];
    verdict = {{"kind", wordFor(story.kind)},
               {"exchange", movesJson(story.exchange)},
               {"leaves", pageWords(leaves)},
               {"isBound", story.isBound}};
    if (!story.option.empty()) verdict["option"] = pageWords(asking.session.parse(story.option));
    if (story.isBound) continue;
    Board end = position.board();
    end.play(story.move);
    for (const Move move : story.exchange) end.play(move);
    asking.desk.remember(end, leaves);
  }
  return found;
}

Json reply(const Asking& asking) {
  const Choice choice =
      asking.session.chooseMove(Board::parse(asking.question.at("rows").get<std::string>()),
                                asking.question.at("player") == "Left" ? Player::Left : Player::Right);
  Json answer{{"move", choice.move ? choice.move->text() : ""}};
  if (choice.wins) answer["wins"] = *choice.wins;
  return answer;
}

Json analyse(const Asking& asking) {
  const RecordAnalysis analysis = asking.session.analyse(recordOf(asking.source()));
  return {{"notes", notesJson(analysis.record.notes)},
          {"board", Json::parse(pageData(asking.session, analysis))},
          {"summary", analysis.summary},
          {"critical", analysis.critical}};
}

Json judge(const Asking& asking) {
  return {{"verdict", verdictJson(runPasses(asking.session, entryOf(asking.source()),
                                            {.notation = Notation::Unicode}))}};
}

Json save(const Asking& asking) {
  const std::string file = asking.question.at("file");
  Overrides overrides{.withProof = isProofFile(file)};
  for (const Json& setting : asking.question.at("figure"))
    overrides.figure.push_back({setting[0], {setting[1]}});
  const SpecEntry entry = entryOf(asking.source());
  EntryResult result{entry.name,
                     {overrides.withProof ? runPasses(asking.session, entry, overrides)
                                          : asking.desk.result(asking.source())}};
  // A drawn board's proof is that of `verify`, which shows what holds in place of a false claim.
  if (const auto failure = result.failure(); failure && !asking.source().contains("board"))
    throw Error(*failure);
  result.boards[0].task.figure = readFigure(entry, overrides);
  const std::string bytes = encodeResult(asking.session, result, file);
  if (bytes.empty()) throw result.failure().value();
  std::ofstream("/answer", std::ios::binary) << bytes;
  std::vector<std::string> notes = asking.session.notes();
  FigureSettings chosen;
  for (const FigureSetting& setting : overrides.figure) chosen.emplace_back(setting.key, setting.value.text);
  // A preview is an SVG, but tells which options the reader's own format will pass over.
  for (const std::string& note :
       idleSettingNotes(chosen, {asking.question.at("chosenFile").get<std::string>()}))
    notes.push_back(note);
  return {{"hasFile", true}, {"notes", notesJson(notes)}};
}

Json decodeFiles(const Asking& asking) {
  Json texts = Json::object();
  for (const std::string name : asking.question.at("names")) texts[name] = readTextFile(name);
  return {{"texts", texts}};
}

Json verifySpec(const Asking& asking) {
  for (const auto& [name, entry] : entriesOf(asking.question.at("name"))) {
    Json row{{"name", name}};
    try {
      const BoardResult result = runPasses(asking.session, entry, {.notation = Notation::Unicode});
      row.update({{"verdict", verdictJson(result)}, {"hasBoard", result.layout.board().width() > 0}});
    } catch (const Error& error) {
      row["error"] = errorJson(error);
    }
    asking.tell(row);
  }
  return Json::object();
}

Json checkProof(const Asking& asking) {
  std::ifstream proof(asking.question.at("name").get<std::string>());
  std::ostringstream report;
  const int status = konane_check::check(proof, report, [] {});
  return {{"status", status}, {"report", report.str()}};
}

}  // namespace

Json answer(const Json& question, const Messenger& send) {
  static const std::map<std::string, Json (*)(const Asking&)> kKinds{{"settings", settings},
                                                                     {"readGame", readGame},
                                                                     {"readBoard", readBoard},
                                                                     {"compile", compile},
                                                                     {"solve", solve},
                                                                     {"explain", explain},
                                                                     {"reply", reply},
                                                                     {"analyse", analyse},
                                                                     {"judge", judge},
                                                                     {"save", save},
                                                                     {"decodeFiles", decodeFiles},
                                                                     {"verifySpec", verifySpec},
                                                                     {"checkProof", checkProof}};
  static Desk desk;
  desk.begin(question, send);
  try {
    Json found = kKinds.at(question.at("kind"))({question, send, desk, desk.session()});
    if (!found.contains("notes")) found["notes"] = notesJson(desk.session().notes());
    return {{"answer", found}, {"bytesHeld", platform::memoryInUse().value_or(0)}};
  } catch (const Error& error) {
    return {{"error", errorJson(error)}};
  } catch (const std::bad_alloc&) {
    return {{"error", errorJson(outOfMemory())}};
  }
}

}  // namespace konane::web
