// This is the module `konane._core`. It only carries values across, and the package around it gives them
// their Python manners.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "base/budget.hpp"
#include "base/files.hpp"
#include "base/unicode.hpp"
#include "compiler/entries/freezing.hpp"
#include "compiler/entries/given_board.hpp"
#include "compiler/entries/outputs.hpp"
#include "compiler/python/calls.hpp"

namespace konane::python {
namespace {

namespace py = pybind11;

using Timeout = py::object;
using Names = std::map<std::string, std::string>;
using Jump = std::array<int, 4>;

int numberOf(std::optional<LimitKind> limit) { return limit ? static_cast<int>(*limit) : -1; }

Jump jumpOf(Move move) { return {move.from.x, move.from.y, move.to.x, move.to.y}; }

std::vector<Jump> jumpsOf(const std::vector<Move>& moves) {
  std::vector<Jump> jumps;
  std::ranges::transform(moves, std::back_inserter(jumps), jumpOf);
  return jumps;
}

std::optional<double> secondsOf(const Timeout& timeout) {
  if (!timeout || timeout.is_none()) return std::nullopt;
  const double seconds = PyFloat_AsDouble(timeout.ptr());
  if (PyErr_Occurred() == nullptr) return seconds;
  PyErr_Clear();
  throw py::type_error(std::string("a timeout is a number of seconds or None, not ") +
                       Py_TYPE(timeout.ptr())->tp_name);
}

template <typename Find>
auto found(const Timeout& timeout, const std::vector<Held*>& games, Find find, decltype(call)* how = call) {
  std::optional<decltype(find(std::declval<Session&>(), Games()))> result;
  how(secondsOf(timeout), games,
      [&](Session& session, const Games& own) { result.emplace(find(session, own)); });
  return *std::move(result);
}

std::vector<Held> allAtHome(const Games& games) { return {games.begin(), games.end()}; }

Definitions definitionsOf(const Names& names) {
  Definitions definitions;
  for (const auto& [name, text] : names) definitions[name] = {text, {"the definition of " + name, 1, 1, {}}};
  return definitions;
}

/// Binds a function from games to a game.
void bindOperation(py::module_& module, const char* name, Game (*operation)(const Games&)) {
  module.def(name, [operation](const std::vector<Held*>& games, const Timeout& timeout) {
    return Held(found(timeout, games, [&](Session& /*unused*/, const Games& own) { return operation(own); }));
  });
}

void bindGames(py::module_& module) {
  py::class_<Held>(module, "Game").def_property_readonly("fingerprint", [](const Held& game) {
    return game.hash();
  });
  module.def("parse", [](const std::string& text, const Names& names, const Timeout& timeout) {
    return Held(found(timeout, {}, [&](Session& session, const Games& /*none*/) {
      return session.parse(text, definitionsOf(names));
    }));
  });
  module.def("make", [](const std::vector<Held*>& games, std::size_t leftCount, const Timeout& timeout) {
    return Held(found(timeout, games, [&](Session& session, const Games& own) {
      const auto cut = own.begin() + static_cast<std::ptrdiff_t>(std::min(leftCount, own.size()));
      return session.make({own.begin(), cut}, {cut, own.end()});
    }));
  });
  bindOperation(module, "add", [](const Games& games) { return games.at(0) + games.at(1); });
  bindOperation(module, "negate", [](const Games& games) { return -games.at(0); });
  bindOperation(module, "left_stop", [](const Games& games) { return games.at(0).stop(Player::Left); });
  bindOperation(module, "right_stop", [](const Games& games) { return games.at(0).stop(Player::Right); });
  bindOperation(module, "mean", [](const Games& games) { return games.at(0).mean(); });
  bindOperation(module, "temperature", [](const Games& games) { return games.at(0).temperature(); });
  bindOperation(module, "cool", [](const Games& games) { return games.at(0).cool(games.at(1)); });
  bindOperation(module, "freeze", [](const Games& games) { return games.at(0).freeze(); });
  bindOperation(module, "heat", [](const Games& games) { return games.at(0).heat(games.at(1)); });
  bindOperation(module, "overheat",
                [](const Games& games) { return games.at(0).overheat(games.at(1), games.at(2)); });
  bindOperation(module, "norton_multiply",
                [](const Games& games) { return games.at(0).nortonMultiply(games.at(1)); });
  module.def("wall", [](Held& game, bool ofLeft) {
    return found({}, {&game}, [&](Session& /*unused*/, const Games& own) {
      std::vector<std::pair<std::string, std::string>> corners;
      for (const auto& [temperature, value] : own[0].wall(ofLeft ? Player::Left : Player::Right))
        corners.emplace_back(temperature.text(), value.text());
      return corners;
    });
  });
  bindOperation(module, "rcf", [](const Games& games) { return games.at(0).rcf(); });
  module.def("atomic_weight", [](Held& game, const Timeout& timeout) {
    const auto weight =
        found(timeout, {&game}, [](Session& /*unused*/, const Games& own) { return own[0].atomicWeight(); });
    return weight ? std::optional(Held(*weight)) : std::nullopt;
  });
  module.def("incentives", [](Held& game, const Timeout& timeout) {
    return allAtHome(
        found(timeout, {&game}, [](Session& /*unused*/, const Games& own) { return own[0].incentives(); }));
  });
  module.def("terms", [](Held& game) {
    return allAtHome(
        found({}, {&game}, [](Session& /*unused*/, const Games& own) { return own[0].terms(); }));
  });
  module.def("options", [](Held& game, bool ofLeft) {
    return allAtHome(found({}, {&game}, [&](Session& /*unused*/, const Games& own) {
      return own[0].options(ofLeft ? Player::Left : Player::Right);
    }));
  });
  module.def("compare", [](Held& first, Held& second, const Timeout& timeout) {
    return static_cast<int>(found(timeout, {&first, &second}, [](Session& /*unused*/, const Games& own) {
      return own[0].compare(own[1]);
    }));
  });
  module.def("birthday", [](Held& game) {
    return found({}, {&game}, [](Session& /*unused*/, const Games& own) { return own[0].birthday(); });
  });
  module.def("text", [](Held& game, int notation) {
    return found({}, {&game}, [&](Session& /*unused*/, const Games& own) {
      return own[0].text(static_cast<Notation>(notation));
    });
  });
  module.def("pack", [](Held& game) {
    return found({}, {&game}, [](Session& /*unused*/, const Games& own) { return own[0].pack(); });
  });
  module.def("unpack", [](const std::vector<std::int64_t>& numbers) {
    return Held(
        found({}, {}, [&](Session& session, const Games& /*none*/) { return session.unpack(numbers); }));
  });
}

void bindBoards(py::module_& module) {
  py::class_<Board>(module, "Board")
      .def(py::init([](const std::string& text, const std::string& symbols) {
        auto [board, notes] = boardWithNotes(text, symbols);
        for (const std::string& note : notes) py::module_::import("konane._errors").attr("warn")(note);
        return board;
      }))
      .def_property_readonly("width", &Board::width)
      .def_property_readonly("height", &Board::height)
      .def_property_readonly("stones", &Board::stoneCount)
      .def_property_readonly("is_checkerboard", &Board::isCheckerboard)
      .def("text", &Board::text)
      .def("at",
           [](const Board& board, int x, int y) {
             return static_cast<int>(board.at({x, y}));
           })
      .def("moves", [](const Board& board,
                       bool ofLeft) { return jumpsOf(board.moves(ofLeft ? Player::Left : Player::Right)); })
      .def("after", [](Board board, const std::string& moves) {
        for (const Move move : parseMoves(moves)) board.play(move);
        return board;
      });
  module.def("solve", [](const Board& board, const Timeout& timeout) {
    return Held(
        found(timeout, {}, [&](Session& session, const Games& /*none*/) { return session.solve(board); }));
  });
  module.def("outcome", [](const Board& board, const Timeout& timeout) {
    return static_cast<int>(
        found(timeout, {}, [&](Session& session, const Games& /*none*/) { return session.outcome(board); }));
  });
  module.def("gadget", [](const std::string& call) {
    SpecEntry entry;
    entry.gadget = {call};
    return found(
        {}, {}, [&](Session& session, const Games& /*none*/) { return givenLayout(session, entry).board(); });
  });
  module.def("winning_strategy", [](const Board& board, bool leftStarts, std::optional<int> depth,
                                    const Timeout& timeout) {
    const WinningStrategy strategy = found(timeout, {}, [&](Session& session, const Games& /*none*/) {
      return session.winningStrategy(board, leftStarts ? Player::Left : Player::Right, depth);
    });
    py::list positions;
    for (const WinningStrategy::Position& position : strategy.positions) {
      py::list lines;
      for (const auto& [reply, answer, next] : position.lines)
        lines.append(py::make_tuple(jumpOf(reply), jumpOf(answer), next));
      positions.append(position.isCut ? py::object(py::none()) : py::object(lines));
    }
    return py::make_tuple(strategy.winner == Player::Left,
                          strategy.opening ? std::optional(jumpOf(*strategy.opening)) : std::nullopt,
                          positions);
  });
  module.def("explain", [](const Board& board, const Timeout& timeout) {
    const auto tell = [&](Session& session, const Games& /*none*/) { return session.explain(board).moves; };
    py::list stories;
    for (const MoveStory& story : found(timeout, {}, tell, callApart)) {
      std::vector<Jump> moves{jumpOf(story.move)};
      for (const Move move : story.exchange) moves.push_back(jumpOf(move));
      stories.append(py::make_tuple(story.player == Player::Left, moves, wordFor(story.kind), story.leaves,
                                    story.isBound, story.option));
    }
    return stories;
  });
}

/// A compiled board is kept as its frozen spec, which is only text, so it can be pickled and drawn by any
/// session. A game is drawn without a board.
using Drawn = std::pair<std::variant<std::monostate, Board, std::string>, FigureSettings>;

BoardResult resultOf(Session& session, const Drawn& picture, bool withProof) {
  const auto& [subject, settings] = picture;
  if (subject.index() == 0) return {"game", {.figure = settings}, Board()};
  if (const auto* board = std::get_if<Board>(&subject)) return {"board", {.figure = settings}, *board};
  BoardResult result = runPasses(session, parseSpec(std::get<std::string>(subject), "", vocabulary()).at(0),
                                 {.verify = withProof, .withProof = withProof});
  if (result.fails()) throw Error(result.verdict->failure().value());
  result.task.figure = settings;
  return result;
}

void bindConstructions(py::module_& module) {
  module.def("compile", [](Held& game, const std::optional<std::string>& strategy, bool edgeFree,
                           bool checkerboard, int effort, bool verify, const Timeout& timeout) {
    const CompileOptions options{strategy ? std::optional(strategyNamed(*strategy)) : std::nullopt, edgeFree,
                                 checkerboard, effort};
    const auto build = [&](Session& session, const Games& own) {
      const Layout layout = verify ? session.compile(own[0], options) : session.layOut(own[0], options);
      const auto bounds = layout.bounds();
      return std::tuple(
          layout.board(), frozenSpec(session, own[0], layout), std::string(nameOf(layout.strategy().value())),
          layout.method(), layout.isMinimal(), layout.neededEdges(),
          bounds ? std::optional(std::tuple(bounds->lo, bounds->hi, bounds->swing)) : std::nullopt);
    };
    return found(timeout, {&game}, build, callApart);
  });
  module.def("verify", [](const Board& board, const std::string& sign, Held& game, bool edgeFree,
                          bool checkerboard, bool withProof, const Timeout& timeout) {
    const auto judge = [&](Session& session, const Games& own) {
      const Relation relation = session.parseClaim("board " + sign + " 0").relation;
      Verdict verdict =
          session.verify(board, own[0], {edgeFree, checkerboard, Notation::Text, relation, withProof});
      return std::tuple(static_cast<int>(verdict.kind), verdict.explanation, numberOf(verdict.limit),
                        std::move(verdict.proof));
    };
    return found(timeout, {&game}, judge, callApart);
  });
  module.def("encode", [](const std::vector<Drawn>& pictures, const std::vector<Held*>& known,
                          const std::optional<FigureSettings>& whole, const std::string& file,
                          const Timeout& timeout) {
    std::vector<Held*> games;
    std::ranges::copy_if(known, std::back_inserter(games), [](const Held* game) { return game != nullptr; });
    const auto encode = [&](Session& session, const Games& own) {
      EntryResult result{"game", {}, whole};
      auto value = own.begin();
      for (std::size_t index = 0; index < pictures.size(); ++index) {
        BoardResult& board =
            result.boards.emplace_back(resultOf(session, pictures[index], isProofFile(file)));
        if (known.at(index) != nullptr) board.layout = withValue(board.layout, *value++);
      }
      return encodeResult(session, result, file);
    };
    return py::bytes(found(timeout, games, encode, callApart));
  });
  module.def("encode_game",
             [](Held& game, const FigureSettings& settings, const std::string& file, const Timeout& timeout) {
               const auto encode = [&](Session& session, const Games& own) {
                 return encodeGame(session, own[0], settings, file);
               };
               return py::bytes(found(timeout, {&game}, encode, callApart));
             });
  module.def("add_fonts", addFonts);
  module.def("idle_notes", [](const FigureSettings& settings, const std::string& file) {
    return idleSettingNotes(settings, {file});
  });
  module.def("write", [](const std::string& file, const std::string& bytes) {
    requireWritable(file);
    writeFileAtomically(file, bytes);
  });
}

void bindStudies(py::module_& module) {
  py::class_<RecordAnalysis>(module, "Analysis")
      .def_readonly("critical", &RecordAnalysis::critical)
      .def_readonly("summary", &RecordAnalysis::summary)
      .def_property_readonly("complete", [](const RecordAnalysis& analysis) { return !analysis.limit; })
      .def("positions",
           [](const RecordAnalysis& analysis) {
             py::list positions;
             for (const RecordAnalysis::Position& here : analysis.positions) {
               positions.append(py::make_tuple(
                   here.board, here.player == Player::Left,
                   here.played ? std::optional(jumpOf(*here.played)) : std::nullopt,
                   here.winner ? std::optional(here.winner == Player::Left) : std::nullopt,
                   jumpsOf(here.winningMoves), jumpsOf(here.undecidedMoves), here.isMistake, here.value));
             }
             return positions;
           })
      .def("encode",
           [](const RecordAnalysis& analysis, const FigureSettings& settings, const std::string& file) {
             const auto encode = [&](Session& session, const Games& /*none*/) {
               return session.render(analysis, requirePictureFormat(file), settings);
             };
             return py::bytes(found({}, {}, encode, callApart));
           });
  module.def("analyse", [](const std::string& text, const std::variant<Board, std::string>& start,
                           const Timeout& timeout) {
    const Record record = std::visit([&](const auto& origin) { return Record::parse(text, origin); }, start);
    return found(
        timeout, {}, [&](Session& session, const Games& /*none*/) { return session.analyse(record); },
        callApart);
  });
  module.def("search", [](Held* game, bool edgeFree, bool checkerboard, int width, int height,
                          std::uint64_t seed, int rounds, const std::string& file, const Timeout& timeout) {
    const auto hunt = [&](Session& session, const Games& own) {
      if (!file.empty()) requireAtlasPath(file);
      const auto save = [&](const GuidedResult& /*sofar*/, const std::string& atlas) {
        if (!file.empty()) saveAtlas(file, atlas);
      };
      return session.searchGuided(own[0], {edgeFree, checkerboard, width, height, seed, rounds, file}, save)
          .board;
    };
    return found(timeout, {game}, hunt, callApart);
  });
  module.def("census", [](int width, int height, int stones, std::size_t top, bool checkerboard, int only,
                          int sort, const Timeout& timeout) {
    const CensusQuery query{static_cast<CensusQuery::Kind>(only), static_cast<CensusQuery::Key>(sort), top};
    const auto take = [&](Session& session, const Games& /*none*/) {
      return session.census({width, height, stones, checkerboard}, query);
    };
    const Census census = found(timeout, {}, take, callApart);
    py::list rows;
    for (const Census::Row& row : census.rows)
      rows.append(py::make_tuple(Held(row.value), row.board, row.temperature.text()));
    return py::make_tuple(rows, !census.limit);
  });
}

void bindLimits(py::module_& module) {
  module.def("limits", [] {
    const Limits& limits = currentLimits();
    return std::tuple(limits.maxMemoryBytes, limits.maxStones, limits.maxSteps, limits.maxPrinted);
  });
  module.def("set_limits",
             [](std::uint64_t memory, std::uint64_t stones, std::uint64_t steps, std::uint64_t printed) {
               setLimits({0, memory, stones, steps, printed});
             });
}

void translate(
    std::exception_ptr thrown) try {  // NOLINT(performance-unnecessary-value-param): pybind11 fixes the type
  if (thrown) std::rethrow_exception(thrown);
} catch (const Error& error) {
  const Place& place = error.place();
  const auto text = [](const std::string& bytes) { return withValidUtf8(bytes); };
  const py::object exception =
      py::module_::import("konane._errors")
          .attr("make_error")(static_cast<int>(error.kind()), text(error.what()), numberOf(error.limit()),
                              text(place.file), place.line, place.column, text(place.sourceLine));
  PyErr_SetObject(py::type::handle_of(exception).ptr(), exception.ptr());
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  countMemoryWith(memoryHeld);
  module.attr("version") = KONANE_VERSION;
  py::module_::import("atexit").attr("register")(py::cpp_function(stopOtherThreads));
  py::register_local_exception_translator(translate);
  bindGames(module);
  bindBoards(module);
  bindConstructions(module);
  bindStudies(module);
  bindLimits(module);
}

}  // namespace konane::python
