// This is the module `konane._core`. It only carries values across, and the package around it gives them
// their Python manners.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "base/files.hpp"
#include "base/machine.hpp"
#include "base/unicode.hpp"
#include "compiler/pipeline/annotations.hpp"
#include "compiler/pipeline/outputs.hpp"
#include "compiler/python/calls.hpp"
#include "compiler/python/counted_memory.hpp"
#include "layout/board/board_text.hpp"

namespace konane::python {
namespace {

namespace py = pybind11;

using Timeout = std::optional<double>;
using Names = std::map<std::string, std::string>;
using Jump = std::array<int, 4>;

Jump jumpOf(Move move) { return {move.from.x, move.from.y, move.to.x, move.to.y}; }

template <typename Find>
auto found(Timeout timeout, const std::vector<Game*>& games, Find find, decltype(call)* how = call) {
  std::optional<decltype(find(std::declval<Session&>(), Games()))> result;
  how(timeout, games, [&](Session& session, const Games& own) { result.emplace(find(session, own)); });
  return *std::move(result);
}

Games allAtHome(Games games) {
  for (Game& game : games) game = atHome(game);
  return games;
}

Definitions definitionsOf(const Names& names) {
  Definitions definitions;
  for (const auto& [name, text] : names) definitions[name] = {text, {"the definition of " + name, 1, 1, {}}};
  return definitions;
}

/// Binds a function from games to a game.
void bindOperation(py::module_& module, const char* name, Game (*operation)(const Games&)) {
  module.def(name, [operation](const std::vector<Game*>& games, Timeout timeout) {
    return atHome(
        found(timeout, games, [&](Session& /*unused*/, const Games& own) { return operation(own); }));
  });
}

void bindGames(py::module_& module) {
  py::class_<Game>(module, "Game").def_property_readonly("fingerprint", &Game::hash);
  module.def("parse", [](const std::string& text, const Names& names, Timeout timeout) {
    return atHome(found(timeout, {}, [&](Session& session, const Games& /*none*/) {
      return session.parse(text, definitionsOf(names));
    }));
  });
  module.def("make", [](const std::vector<Game*>& games, std::size_t leftCount, Timeout timeout) {
    return atHome(found(timeout, games, [&](Session& session, const Games& own) {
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
  bindOperation(module, "rcf", [](const Games& games) { return games.at(0).rcf(); });
  module.def("atomic_weight", [](Game& game, Timeout timeout) {
    const auto weight =
        found(timeout, {&game}, [](Session& /*unused*/, const Games& own) { return own[0].atomicWeight(); });
    return weight ? std::optional(atHome(*weight)) : std::nullopt;
  });
  module.def("incentives", [](Game& game, Timeout timeout) {
    return allAtHome(
        found(timeout, {&game}, [](Session& /*unused*/, const Games& own) { return own[0].incentives(); }));
  });
  module.def("options", [](Game& game, bool ofLeft) {
    return allAtHome(found({}, {&game}, [&](Session& /*unused*/, const Games& own) {
      return own[0].options(ofLeft ? Player::Left : Player::Right);
    }));
  });
  module.def("compare", [](Game& first, Game& second, Timeout timeout) {
    return static_cast<int>(found(timeout, {&first, &second}, [](Session& /*unused*/, const Games& own) {
      return own[0].compare(own[1]);
    }));
  });
  module.def("birthday", [](Game& game) {
    return found({}, {&game}, [](Session& /*unused*/, const Games& own) { return own[0].birthday(); });
  });
  module.def("text", [](Game& game, int notation) {
    return found({}, {&game}, [&](Session& /*unused*/, const Games& own) {
      return own[0].text(static_cast<Notation>(notation));
    });
  });
  module.def("pack", [](Game& game) {
    return found({}, {&game}, [](Session& session, const Games& own) { return packGame(session, own[0]); });
  });
  module.def("unpack", [](const std::vector<std::int64_t>& numbers) {
    return atHome(
        found({}, {}, [&](Session& session, const Games& /*none*/) { return unpackGame(session, numbers); }));
  });
}

void bindBoards(py::module_& module) {
  py::class_<Board>(module, "Board")
      .def(py::init(
          [](const std::string& text, const std::string& symbols) { return Board::parse(text, symbols); }))
      .def_property_readonly("width", &Board::width)
      .def_property_readonly("height", &Board::height)
      .def_property_readonly("stones", &Board::stoneCount)
      .def_property_readonly("is_checkerboard", &Board::isCheckerboard)
      .def("text", &Board::text)
      .def("at",
           [](const Board& board, int x, int y) {
             return static_cast<int>(board.at({x, y}));
           })
      .def("moves",
           [](const Board& board, bool ofLeft) {
             std::vector<Jump> jumps;
             for (const Move move : board.moves(ofLeft ? Player::Left : Player::Right))
               jumps.push_back(jumpOf(move));
             return jumps;
           })
      .def("after",
           [](const Board& board, const std::string& moves) { return after(board, parseMoves(moves)); });
  module.def("solve", [](const Board& board, Timeout timeout) {
    return atHome(
        found(timeout, {}, [&](Session& session, const Games& /*none*/) { return session.solve(board); }));
  });
  module.def("outcome", [](const Board& board, Timeout timeout) {
    return static_cast<int>(
        found(timeout, {}, [&](Session& session, const Games& /*none*/) { return session.outcome(board); }));
  });
  module.def("explain", [](const Board& board, Timeout timeout) {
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

/// A layout holds the session that made it. Frozen, it is only text, so it can be kept, pickled and drawn by
/// any session.
EntryResult thawed(Session& session, const std::string& spec, const FigureSettings& settings,
                   bool withProof) {
  Overrides overrides{.verify = withProof, .withProof = withProof};
  for (const auto& [name, value] : settings) overrides.figure.push_back({name, {value}});
  EntryResult result = runEntry(session, parseSpec(spec, "", vocabulary()).at(0), overrides);
  if (const auto failure = result.failure()) throw Error(*failure);
  return result;
}

std::string encoded(Session& session, const std::vector<std::pair<std::string, FigureSettings>>& specs,
                    const std::vector<std::optional<Game>>& values,
                    const std::optional<FigureSettings>& whole, const std::string& file) {
  EntryResult result{"game", {}, whole};
  for (std::size_t index = 0; index < specs.size(); ++index) {
    BoardResult board =
        thawed(session, specs[index].first, specs[index].second, isProofFile(file)).boards.at(0);
    if (values.at(index)) board.layout = withValue(board.layout, *values[index]);
    result.boards.push_back(std::move(board));
  }
  return encodeResult(session, result, file);
}

void bindConstructions(py::module_& module) {
  module.def("compile", [](Game& game, const std::string& typed, const std::optional<std::string>& strategy,
                           bool edgeFree, bool checkerboard, bool verify, Timeout timeout) {
    const auto build = [&](Session& session, const Games& own) {
      Overrides overrides{std::nullopt, edgeFree, checkerboard};
      if (strategy) overrides.strategy = {*strategy};
      const CompileOptions options = readTask(session, {}, overrides).options;
      const TypedGame subject = typed.empty() ? TypedGame{own[0], {}} : parseTyped(session, typed, {});
      const Layout layout =
          verify ? compileTyped(session, subject, options) : layOutTyped(session, subject, options);
      return std::tuple(layout.board(), frozenSpec("game", subject.value, layout),
                        std::string(nameOf(layout.strategy().value())), layout.method(), layout.isMinimal(),
                        layout.neededEdges());
    };
    return found(timeout, {&game}, build, callApart);
  });
  module.def("verify", [](const std::string& spec, bool withProof, Timeout timeout) {
    const auto judge = [&](Session& session, const Games& /*none*/) {
      const Verdict verdict =
          runPasses(session, parseSpec(spec, "", vocabulary()).at(0), {.withProof = withProof})
              .verdict.value();
      return std::tuple(static_cast<int>(verdict.kind), verdict.explanation, verdict.proof);
    };
    return found(timeout, {}, judge, callApart);
  });
  module.def("encode", [](const std::vector<std::pair<std::string, FigureSettings>>& specs,
                          const std::vector<Game*>& known, const std::optional<FigureSettings>& whole,
                          const std::string& file, Timeout timeout) {
    std::vector<Game*> games;
    std::ranges::copy_if(known, std::back_inserter(games), [](const Game* game) { return game != nullptr; });
    const auto encode = [&](Session& session, const Games& own) {
      std::vector<std::optional<Game>> values;
      values.reserve(known.size());
      auto next = own.begin();
      for (const Game* game : known)
        values.push_back(game == nullptr ? std::nullopt : std::optional(*next++));
      return encoded(session, specs, values, whole, file);
    };
    return py::bytes(found(timeout, games, encode, callApart));
  });
  module.def("encode_game",
             [](Game& game, const FigureSettings& settings, const std::string& file, Timeout timeout) {
               const auto encode = [&](Session& session, const Games& own) {
                 return encodeGame(session, own[0], settings, file);
               };
               return py::bytes(found(timeout, {&game}, encode, callApart));
             });
  module.def("idle_notes", [](const FigureSettings& settings, const std::string& file) {
    return idleSettingNotes(settings, {file});
  });
  module.def("write", [](const std::string& file, const std::string& bytes) {
    requireWritable(file);
    writeFileAtomically(file, bytes);
  });
}

void bindLimits(py::module_& module) {
  module.def("limits", [] {
    const Limits& limits = currentLimits();
    return std::tuple(limits.maxMemoryBytes == 0 ? defaultMemoryLimit() : limits.maxMemoryBytes,
                      limits.maxStones, limits.maxSteps, limits.maxPrinted);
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
          .attr("make_error")(static_cast<int>(error.kind()), text(error.what()),
                              error.limit() ? static_cast<int>(*error.limit()) : -1, text(place.file),
                              place.line, place.column, text(place.sourceLine));
  PyErr_SetObject(py::type::handle_of(exception).ptr(), exception.ptr());
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  countMemoryWith(countedBytes);
  py::register_local_exception_translator(translate);
  bindGames(module);
  bindBoards(module);
  bindConstructions(module);
  bindLimits(module);
}

}  // namespace konane::python
