// The calls of a session that search for small boards, or list those that are known.
#include "base/files.hpp"
#include "base/threads.hpp"
#include "compiler/api/engine.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "compiler/search/atlas_builder.hpp"
#include "compiler/search/census.hpp"
#include "compiler/search/guided_search.hpp"
#include "compiler/solver/edges.hpp"
#include "layout/board/board_text.hpp"

namespace konane {

using detail::Access;
using detail::Engine;

namespace {

AtlasFile fileOf(const Atlas& atlas) {
  return {atlasText(atlas), atlas.values().size(), atlas.history.rounds};
}

}  // namespace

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
    const std::string& file = holdsAtlas(search.atlasFile) ? search.atlasFile : engine.atlasFile();
    // What the atlas holds already is an answer, however short the time.
    std::optional<ValueSearch> rounds;
    store.budget().withoutDeadline([&] {
      rounds.emplace(store, readAtlas(file), Target{goal, {search.edgeFree, search.checkerboard}, box},
                     search.seed);
    });
    GuidedResult result;
    const auto review = [&] {
      if (const std::optional<AtlasEntry>& best = rounds->best()) {
        Solver solver(store);
        // An atlas file may have been edited.
        if (solver.solve(best->board) != goal)
          refuse("the atlas is wrong about the value of the board " + boardLine(best->board), {file});
        result = {best->board, sideNames(sidesThatMatter(solver, best->board, best->edges)), std::nullopt,
                  result.rounds, result.limit};
      } else {
        result.nearest = engine.wrap(rounds->nearest(store));
      }
    };
    store.budget().withoutDeadline(review);
    const auto handOver = [&] {
      if (save) save(result, atlasText(rounds->atlas()));
    };
    if (search.rounds == 0) handOver();
    while (result.rounds < search.rounds && !result.limit) {
      result.limit = rounds->runRound();
      if (!result.limit) ++result.rounds;
      store.budget().withoutDeadline([&] {
        if (const auto limit = limitReachedBy(review)) result.limit = limit;
        handOver();
      });
    }
    return result;
  });
}

void saveAtlas(const std::string& file, const std::string& text) {
  runOnDeepStack([&] { mergeIntoFile(file, text); });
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
    const Atlas& atlas = engine.knownBoards().atlas();
    const EntryKind kind{{options.edgeFree, options.checkerboard}};
    std::vector<AtlasRow> rows;
    for (const std::string_view value : atlas.values()) {
      const GameId game = parseGame(store, {std::string(value)}).game;
      const auto entry = store.birthday(game) <= lastDay ? atlas.smallest(store, game, kind) : std::nullopt;
      // A value's ending may be stored apart from its boards.
      const auto stored = atlas.storedUnder(value);
      if (!entry ||
          std::ranges::all_of(stored, [](const AtlasEntry& one) { return one.arrival.has_value(); }))
        continue;
      Solver solver(store);
      rows.push_back(
          {engine.wrap(game), entry->board, sideNames(sidesThatMatter(solver, entry->board, entry->edges))});
      // The atlas keeps only one of G and -G. The board of -G has the colours swapped, and so needs the same
      // edges.
      if (const GameId negative = store.negate(game); negative != game)
        rows.push_back({engine.wrap(negative), negated(entry->board), rows.back().neededEdges});
    }
    return rows;
  });
}

AtlasFile Session::growAtlas(const std::string& file, const AtlasGoal& goal,
                             const std::function<void(const AtlasFile&)>& save) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] {
    Atlas atlas = holdsAtlas(file) ? readAtlas(file) : Atlas();
    buildAtlas(atlas, goal, engine.store().budget(), [&](const Atlas& sofar) { save(fileOf(sofar)); });
    return fileOf(atlas);
  });
}

AtlasFile Session::mergeAtlases(const std::vector<std::string>& files) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] {
    Atlas merged;
    for (const std::string& file : files) {
      const Atlas next = parseAtlas(readTextFile(file), file, engine.store().budget(), true);
      if (&file == files.data()) merged.history.seed = next.history.seed;
      merged.merge(next);
    }
    return fileOf(merged);
  });
}

}  // namespace konane
