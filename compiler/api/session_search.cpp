// The calls of a session that search for small boards, or list those that are known.
#include "base/threads.hpp"
#include "compiler/api/engine.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "compiler/search/census.hpp"
#include "compiler/search/hunt.hpp"
#include "compiler/solver/edges.hpp"
#include "layout/board/board_text.hpp"

namespace konane {

using detail::Access;
using detail::Engine;

std::optional<Board> Session::search(const Game& game, const BoardClass& boards,
                                     const SearchProgress& progress) {
  Engine& engine = Access::engineOf(*this);
  const GameId id = engine.adopt(game);
  return engine.call([&] { return findSmallestBoard(engine.store(), id, boards, progress); });
}

GuidedResult Session::searchGuided(const Game& game, const GuidedSearch& search,
                                   const std::function<void(const GuidedResult&, const std::string&)>& save) {
  Engine& engine = Access::engineOf(*this);
  const GameId goal = engine.adopt(game);
  return engine.call([&] {
    GameStore& store = engine.store();
    const auto box = search.width == 0 && search.height == 0
                         ? std::nullopt
                         : std::optional(Cell{search.width, search.height});
    const std::string& file = holdsAtlas(search.atlasFile) ? search.atlasFile : engine.bench().atlasFile();
    // What the atlas holds already is an answer, however short the time.
    Hunt hunt = store.budget().withoutDeadline([&] {
      return Hunt(store, readAtlas(file), {goal, {search.edgeFree, search.checkerboard}, box}, search.seed);
    });
    GuidedResult result;
    const auto review = [&] {
      if (const std::optional<AtlasEntry>& best = hunt.best()) {
        Solver solver(store);
        // An atlas file may have been edited.
        if (solver.solve(best->board) != goal)
          refuse("the atlas is wrong about the value of the board " + boardLine(best->board), {file});
        result = {best->board, sideNames(sidesThatMatter(solver, best->board, best->edges)), std::nullopt,
                  result.rounds, result.limit};
      } else {
        result.nearest = engine.wrap(hunt.nearest());
      }
    };
    store.budget().withoutDeadline(review);
    const auto handOver = [&] {
      if (save) save(result, atlasText(hunt.atlas()));
    };
    if (search.rounds == 0) handOver();
    while (result.rounds < search.rounds && !result.limit) {
      result.limit = hunt.runRound();
      if (!result.limit) ++result.rounds;
      store.budget().withoutDeadline([&] {
        review();
        handOver();
      });
    }
    return result;
  });
}

void saveAtlas(const std::string& file, const std::string& text) {
  runOnDeepStack([&] { mergeIntoFile(file, text); });
}

std::optional<BuiltBoard> detail::huntedWithSpareTime(Engine& engine, GameId game, BoardNeeds needs) {
  // The rest of the time is for proving the construction, if nothing is found.
  constexpr double kShareOfTime = 0.5;
  // The search has not been seen to reach a game that is older than this.
  constexpr std::int64_t kOldestGame = 6;
  Limits limits = engine.store().budget().limits();
  if (limits.timeoutSeconds == 0 || engine.store().birthday(game) > kOldestGame) return std::nullopt;
  limits.timeoutSeconds *= kShareOfTime;
  Budget budget(limits, engine.store().budget().sharedCores());
  budget.restart();
  GameStore store(budget);
  try {
    Hunt hunt(store, parseAtlas(engine.bench().shelf().atlas().text(), "", budget),
              {copied(engine.store(), game, store), needs}, GuidedSearch().seed);
    while (!hunt.best()) {
      if (const auto limit = hunt.runRound()) throw Error(*limit);
    }
    const AtlasEntry& found = hunt.best().value();
    Solver solver(engine.store());
    return BuiltBoard{{found.board},
                      {game},
                      "found by a guided search, in the time allowed",
                      sidesThatMatter(solver, found.board, found.edges)};
  } catch (const Error& error) {
    if (error.limit() != LimitKind::Time) throw;
    return std::nullopt;
  }
}

Census Session::census(const BoardClass& boards, const CensusQuery& query, const SearchProgress& progress) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] {
    Tally tally = takeCensus(engine.store(), boards, query, progress);
    Census found{{}, tally.limit};
    for (auto& [value, board, temperature] : tally.rows)
      found.rows.push_back(
          {engine.wrap(value), std::move(board), engine.wrap(engine.store().number(temperature))});
    return found;
  });
}

std::vector<Occurrence> Session::listValues(const BoardClass& boards, Notation notation,
                                            const SearchProgress& progress) {
  return Access::engineOf(*this).call([&] {
    const Census all = census(boards, {}, progress);
    if (all.limit) throw Error(*all.limit);
    std::vector<Occurrence> values;
    values.reserve(all.rows.size());
    for (const Census::Row& row : all.rows)
      values.push_back({row.value.birthday(), row.value.text(notation), row.board});
    return values;
  });
}

std::vector<AtlasRow> Session::listAtlas(std::int64_t lastDay, const CompileOptions& options) {
  if (options.strategy.value_or(Strategy::Compact) != Strategy::Compact)
    refuse("only the compact strategy has an atlas");
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] {
    GameStore& store = engine.store();
    const Atlas atlas = readAtlas(engine.bench().atlasFile());
    const BoardNeeds needs{options.edgeFree, options.checkerboard};
    std::vector<AtlasRow> rows;
    for (const auto& [fingerprint, record] : atlas.records()) {
      if (!record.board(needs) || record.birthday > lastDay) continue;
      const GameId game = parseGame(store, {record.value, {}}).game;
      const AtlasEntry entry = atlas.findBoard(store, game, needs).value();
      Solver solver(store);
      rows.push_back(
          {engine.wrap(game), entry.board, sideNames(sidesThatMatter(solver, entry.board, entry.edges))});
      // The atlas keeps only one of G and -G. The board of -G has the colours swapped, and so needs the same
      // edges.
      if (const GameId negative = store.negate(game); negative != game)
        rows.push_back({engine.wrap(negative), atlas.findBoard(store, negative, needs).value().board,
                        rows.back().neededEdges});
    }
    return rows;
  });
}

AtlasFile Session::growAtlas(const std::string& file, const AtlasGoal& goal,
                             const std::function<void(const AtlasFile&)>& save) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] {
    const auto fileOf = [](const Atlas& atlas) {
      return AtlasFile{atlasText(atlas), atlas.records().size(), atlas.history.rounds};
    };
    Atlas atlas = holdsAtlas(file) ? readAtlas(file) : Atlas();
    buildAtlas(atlas, goal, engine.store().budget(), [&](const Atlas& sofar) { save(fileOf(sofar)); });
    return fileOf(atlas);
  });
}

}  // namespace konane
