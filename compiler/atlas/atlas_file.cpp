#include "compiler/atlas/atlas_file.hpp"

#include <fmt/format.h>

#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "compiler/notation/parser.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

constexpr std::string_view kFirstFormatLine = "konane-atlas\t1";
constexpr std::string_view kSideLetters = "ENWS";

std::int64_t countIn(std::string_view text) {
  const auto count = toInteger(text);
  if (!count || *count < 0) refuse(fmt::format("'{}' is not a count", text));
  return *count;
}

void readLine(Atlas& atlas, GameStore& store, std::string_view line) {
  if (const auto history = historyIn(line, atlas.history.keptAll)) {
    atlas.history = *history;
    return;
  }
  AtlasEntry entry = entryIn(line);
  atlas.offer(store, parseGame(store, {std::string(valueIn(line)), {}}).game, std::move(entry));
}

std::string entryLine(const AtlasRecord& record, const AtlasEntry& entry) {
  std::string use = entry.arrival ? "@" + cellText(*entry.arrival) : "";
  for (int side = 0; side < 4; ++side) {
    if ((entry.edges >> side & 1) != 0) use += kSideLetters[side];
  }
  return fmt::format("{}\t{}\t{}\n", record.value, boardLine(entry.board), use.empty() ? "-" : use);
}

}  // namespace

std::optional<AtlasHistory> historyIn(std::string_view line, bool keptAll) {
  const auto fields = split(line, '\t');
  if (fields[0] != "search" || fields.size() != 5) return std::nullopt;
  const auto small = [&](int field) {
    return static_cast<int>(std::min<std::int64_t>(countIn(fields[field]), INT_MAX));
  };
  return AtlasHistory{small(1), small(2), static_cast<std::uint64_t>(countIn(fields[3])), small(4), keptAll};
}

AtlasEntry entryIn(std::string_view line) {
  const auto fields = split(line, '\t');
  if (fields.size() != 3) refuse("an atlas line holds a value, a board and its use, apart by tabs");
  AtlasEntry entry{Board::parse(fields[1]), 0, std::nullopt};
  if (fields[2].starts_with('@')) {
    entry.arrival = parseCell(fields[2].substr(1));
    if (entry.board.at(*entry.arrival) != Content::Black) refuse("the stone that arrives must be black");
  } else if (fields[2] != "-") {
    for (const char letter : fields[2]) {
      if (kSideLetters.find(letter) == std::string::npos)
        refuse("the use of a board is '-', letters of ENWS, or @X,Y");
      entry.edges |= 1U << kSideLetters.find(letter);
    }
  }
  return entry;
}

Atlas readAtlas(const std::string& file) {
  Budget budget;
  return file.empty() ? parseAtlas(builtInAtlasText(), "the built-in atlas", budget)
                      : parseAtlas(readTextFile(file), file, budget);
}

Atlas parseAtlas(std::string_view text, const std::string& file, Budget& budget) {
  const auto lines = split(text, '\n');
  if (trim(lines[0]) != kAtlasFormatLine && trim(lines[0]) != kFirstFormatLine) {
    refuse("this is not an atlas of format 1 or 2, the ones that this version reads", {file, 1, 1, {}});
  }
  GameStore store(budget);
  Atlas atlas;
  atlas.history.keptAll = trim(lines[0]) == kAtlasFormatLine;
  for (int index = 1; index < std::ssize(lines); ++index) {
    try {
      if (!trim(lines[index]).empty()) readLine(atlas, store, trim(lines[index]));
    } catch (const Error& error) {
      throw restated(error, error.what(), {file, index + 1, 0, {}});
    }
  }
  return atlas;
}

std::string atlasText(const Atlas& atlas) {
  std::set<std::pair<std::int64_t, std::string>> lines;
  for (const auto& [fingerprint, record] : atlas.records()) {
    for (const auto& entry : record.boards) {
      if (entry) lines.emplace(record.birthday, entryLine(record, *entry));
    }
    if (record.ending) lines.emplace(record.birthday, entryLine(record, *record.ending));
  }
  const AtlasHistory& history = atlas.history;
  std::string text =
      fmt::format("{}\nsearch\t{}\t{}\t{}\t{}\n", history.keptAll ? kAtlasFormatLine : kFirstFormatLine,
                  history.exhaustedStones, history.exhaustedSide, history.seed, history.rounds);
  for (const auto& line : lines) text += line.second;
  return text;
}

}  // namespace konane
