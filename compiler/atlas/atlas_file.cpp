#include "compiler/atlas/atlas_file.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/edges.hpp"

namespace konane {
namespace {

constexpr int kAtlasFormat = 3;
constexpr std::string_view kAllValues = "all";
constexpr std::string_view kYoungValues = "day-3";

std::int64_t countIn(std::string_view text) {
  const auto count = toInteger(text);
  if (!count || *count < 0) refuse(fmt::format("'{}' is not a count", text));
  return *count;
}

int smallCountIn(std::string_view text) {
  return static_cast<int>(std::min<std::int64_t>(countIn(text), INT_MAX - 1));
}

std::string formatLine(int format) { return fmt::format("konane-atlas\t{}", format); }

int formatOf(std::string_view firstLine, const std::string& file) {
  for (int format = 1; format <= kAtlasFormat; ++format) {
    if (trim(firstLine) == formatLine(format)) return format;
  }
  refuse(
      fmt::format("this is not an atlas of format 1 to {}, the ones that this version reads", kAtlasFormat),
      {file, 1, 1, {}});
}

/// Adds to the history what the line says of the searches, or else answers that it is no such line.
bool readHistoryLine(std::string_view line, int format, AtlasHistory& history) {
  const auto fields = split(line, '\t');
  const auto readGuided = [&](std::size_t first) {
    history.seed = countIn(fields[first]);
    history.rounds = smallCountIn(fields[first + 1]);
  };
  if (format < 3 && fields[0] == "search" && fields.size() == 5) {
    history.add({smallCountIn(fields[1]), smallCountIn(fields[2]), format == 2});
    readGuided(3);
  } else if (format >= 3 && fields[0] == "guided" && fields.size() == 3) {
    readGuided(1);
  } else if (format >= 3 && fields[0] == "exhaustive" && fields.size() == 4) {
    if (fields[3] != kAllValues && fields[3] != kYoungValues)
      refuse(fmt::format("an exhaustive search has kept '{}' or '{}'", kAllValues, kYoungValues));
    history.add({smallCountIn(fields[1]), smallCountIn(fields[2]), fields[3] == kAllValues});
  } else {
    return false;
  }
  return true;
}

/// The board must keep its value when it is padded on the sides that it does not claim to need.
void confirm(GameStore& store, Solver& solver, GameId value, const AtlasEntry& entry) {
  const GameId found = solver.solve(entry.board);
  if (found != value)
    refuse(
        fmt::format("this board is worth {}, and not {}", printGame(store, found), printGame(store, value)));
  constexpr Sides kAllSides = 0b1111;
  if (sidesThatMatter(solver, entry.board, kAllSides & ~entry.edges) != 0)
    refuse("the value of this board depends on an edge that the line does not name");
}

/// Its values are in canonical form already, so none need be parsed.
Atlas builtInAtlas() {
  const auto lines = split(trim(builtInAtlasText()), '\n');
  AtlasHistory history;
  auto line = lines.begin() + 1;
  while (readHistoryLine(*line, kAtlasFormat, history)) ++line;
  return {history, Atlas::Lines(line, lines.end())};
}

}  // namespace

bool holdsAtlas(const std::string& file) {
  std::error_code ignored;
  return std::filesystem::exists(file, ignored) && std::filesystem::file_size(file, ignored) != 0;
}

Atlas parseAtlas(std::string_view text, const std::string& file, Budget& budget, bool confirms) {
  const auto lines = split(text, '\n');
  const int format = formatOf(lines[0], file);
  GameStore store(budget);
  Solver solver(store);
  // The tests have confirmed these, and most files have grown from them.
  const Atlas::Lines confirmed = confirms ? builtInAtlas().lines() : Atlas::Lines();
  Atlas atlas;
  for (int index = 1; index < std::ssize(lines); ++index) {
    const std::string_view line = trim(lines[index]);
    try {
      if (line.empty() || readHistoryLine(line, format, atlas.history)) continue;
      AtlasEntry entry = AtlasEntry::parse(trim(line.substr(valueIn(line).size())));
      const GameId value = parseGame(store, {std::string(valueIn(line)), {}}).game;
      if (confirms && !confirmed.contains(line)) confirm(store, solver, value, entry);
      atlas.offer(store, value, std::move(entry));
    } catch (const Error& error) {
      throw restated(error, error.what(), {file, index + 1, 0, {}});
    }
  }
  return atlas;
}

std::string atlasText(const Atlas& atlas) {
  const AtlasHistory& history = atlas.history;
  std::string text =
      fmt::format("{}\nguided\t{}\t{}\n", formatLine(kAtlasFormat), history.seed, history.rounds);
  for (const auto& [stones, side, keptAll] : history.exhausted)
    text += fmt::format("exhaustive\t{}\t{}\t{}\n", stones, side, keptAll ? kAllValues : kYoungValues);
  for (const std::string& line : atlas.lines()) text.append(line) += '\n';
  return text;
}

Atlas readAtlas(const std::string& file) {
  Budget budget;
  return file.empty() ? builtInAtlas() : parseAtlas(readTextFile(file), file, budget);
}

void mergeIntoFile(const std::string& file, std::string_view text) {
  const FileLock lock(file);
  if (!holdsAtlas(file)) return writeFileAtomically(file, text);
  Budget budget;
  Atlas merged = parseAtlas(text, "", budget);
  // Parsing a value is slow, and the text has nearly all of the file's lines.
  const std::string stored = readTextFile(file);
  std::string others;
  for (const std::string_view line : split(stored, '\n'))
    others.append(merged.lines().contains(line) ? "" : line) += '\n';
  merged.merge(parseAtlas(others, file, budget));
  writeFileAtomically(file, atlasText(merged));
}

}  // namespace konane
