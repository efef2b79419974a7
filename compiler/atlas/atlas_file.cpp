#include "compiler/atlas/atlas_file.hpp"

#include <fmt/format.h>

#include <set>
#include <unordered_set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "compiler/notation/parser.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

constexpr std::string_view kAllValues = "all";
constexpr std::string_view kYoungValues = "day-3";
constexpr std::string_view kSideLetters = "ENWS";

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

void readLine(Atlas& atlas, GameStore& store, std::string_view line, int format) {
  if (readHistoryLine(line, format, atlas.history)) return;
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

bool holdsAtlas(const std::string& file) {
  std::error_code ignored;
  return std::filesystem::exists(file, ignored) && std::filesystem::file_size(file, ignored) != 0;
}

Atlas readAtlas(const std::string& file) {
  Budget budget;
  return file.empty() ? parseAtlas(builtInAtlasText(), "the built-in atlas", budget)
                      : parseAtlas(readTextFile(file), file, budget);
}

Atlas parseAtlas(std::string_view text, const std::string& file, Budget& budget) {
  const auto lines = split(text, '\n');
  const int format = formatOf(lines[0], file);
  GameStore store(budget);
  Atlas atlas;
  for (int index = 1; index < std::ssize(lines); ++index) {
    try {
      if (!trim(lines[index]).empty()) readLine(atlas, store, trim(lines[index]), format);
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
      fmt::format("{}\nguided\t{}\t{}\n", formatLine(kAtlasFormat), history.seed, history.rounds);
  for (const auto& [stones, side, keptAll] : history.exhausted)
    text += fmt::format("exhaustive\t{}\t{}\t{}\n", stones, side, keptAll ? kAllValues : kYoungValues);
  for (const auto& line : lines) text += line.second;
  return text;
}

void mergeIntoFile(const std::string& file, std::string_view text) {
  const FileLock lock(file);
  if (!holdsAtlas(file)) return writeFileAtomically(file, text);
  Budget budget;
  Atlas merged = parseAtlas(text, "", budget);
  // Reading a value is slow, and the text has nearly all of the file's lines.
  const auto lines = split(text, '\n');
  const std::unordered_set<std::string_view> known(lines.begin() + 1, lines.end());
  const std::string stored = readTextFile(file);
  std::string others;
  for (const std::string_view line : split(stored, '\n'))
    others.append(known.contains(line) ? "" : line) += '\n';
  merged.merge(parseAtlas(others, file, budget));
  writeFileAtomically(file, atlasText(merged));
}

}  // namespace konane
