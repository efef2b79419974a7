// The calls of a session that search for small boards, or list those that are known.
#include <filesystem>

#include "compiler/api/engine.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "compiler/search/atlas_builder.hpp"
#include "compiler/search/census.hpp"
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
    std::error_code ignored;
    Atlas atlas = std::filesystem::exists(file, ignored) ? readAtlas(file) : Atlas();
    buildAtlas(atlas, goal, engine.store().budget(), [&](const Atlas& sofar) { save(fileOf(sofar)); });
    return fileOf(atlas);
  });
}

}  // namespace konane
