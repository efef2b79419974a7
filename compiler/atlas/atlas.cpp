// An atlas is held as the sorted lines of its file. Parsing all its values takes half a second, and one game
// needs few of them. A value is always printed the same way, so its lines can be found by its text. Swapping
// the colours of a board negates its value, so one board serves both G and -G.
#include "compiler/atlas/atlas.hpp"

#include "base/text.hpp"
#include "compiler/notation/printer.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

constexpr std::string_view kSideLetters = "ENWS";

/// Of two entries that are equally small, one that needs no edge is the better.
auto rankOf(const AtlasEntry& entry) {
  return std::tuple(entry.board.stoneCount(), boundsOf(entry.board).area(), entry.edges != 0);
}

/// Gives the first of the best entries of that kind, or null.
const AtlasEntry* bestOf(const std::vector<AtlasEntry>& entries, EntryKind kind) {
  const AtlasEntry* best = nullptr;
  for (const AtlasEntry& entry : entries) {
    if (kind.admits(entry) && (best == nullptr || rankOf(entry) < rankOf(*best))) best = &entry;
  }
  return best;
}

}  // namespace

AtlasEntry AtlasEntry::parse(std::string_view fields) {
  const auto parts = split(fields, '\t');
  if (parts.size() != 2) refuse("an atlas line holds a value, a board and its use, apart by tabs");
  const std::string_view use = parts[1];
  AtlasEntry entry{Board::parse(parts[0])};
  if (use.starts_with('@')) {
    entry.arrival = parseCell(use.substr(1));
    requireOnBoard(entry.board, *entry.arrival);
    if (entry.board.at(*entry.arrival) != Content::Black) refuse("the stone that arrives must be black");
  } else if (use != "-") {
    for (const char letter : use) {
      if (kSideLetters.find(letter) == std::string::npos)
        refuse("the use of a board is '-', letters of ENWS, or @X,Y");
      entry.edges |= 1U << kSideLetters.find(letter);
    }
  }
  return entry;
}

std::string AtlasEntry::text() const {
  std::string use = arrival ? "@" + cellText(*arrival) : "";
  for (int side = 0; side < 4; ++side) {
    if ((edges >> side & 1) != 0) use += kSideLetters[side];
  }
  return boardLine(board) + "\t" + (use.empty() ? "-" : use);
}

AtlasEntry AtlasEntry::transformed(const Frame& symmetry) const {
  AtlasEntry image{konane::transformed(board, symmetry)};
  for (int side = 0; side < 4; ++side) {
    const auto turned = std::ranges::find(kDirections, symmetry(kDirections[side])) - kDirections.begin();
    if ((edges >> side & 1) != 0) image.edges |= 1U << turned;
  }
  return image;
}

bool isSmaller(const Board& board, const Board& other) {
  return std::pair(board.stoneCount(), boundsOf(board).area()) <
         std::pair(other.stoneCount(), boundsOf(other).area());
}

bool EntryKind::admits(const AtlasEntry& entry) const {
  return entry.arrival.has_value() == isEnding && (!needs.edgeFree || entry.edges == 0) &&
         (!needs.checkerboard || entry.board.isCheckerboard());
}

bool AtlasHistory::covers(const ExhaustiveSearch& search) const {
  return std::ranges::any_of(exhausted, [&](const ExhaustiveSearch& done) { return done.covers(search); });
}

void AtlasHistory::add(const ExhaustiveSearch& search) {
  if (search.side == 0 || covers(search)) return;
  std::erase_if(exhausted, [&](const ExhaustiveSearch& done) { return search.covers(done); });
  exhausted.insert(search);
}

Atlas::Atlas(AtlasHistory searches, Lines trusted)
    : history(std::move(searches)), lines_(std::move(trusted)) {
  for (const std::string& line : lines_) longestValue_ = std::max(longestValue_, valueIn(line).size());
}

std::vector<std::string_view> Atlas::values() const {
  std::vector<std::string_view> values;
  for (const std::string& line : lines_) {
    if (values.empty() || values.back() != valueIn(line)) values.push_back(valueIn(line));
  }
  return values;
}

std::vector<AtlasEntry> Atlas::storedUnder(std::string_view value) const {
  std::vector<AtlasEntry> entries;
  for (auto line = lines_.lower_bound(value); line != lines_.end() && valueIn(*line) == value; ++line)
    entries.push_back(AtlasEntry::parse(std::string_view(*line).substr(value.size() + 1)));
  return entries;
}

std::vector<AtlasEntry> Atlas::entriesOf(GameStore& store, GameId game) const {
  const auto storedFor = [&](GameId value) {
    const std::optional<std::string> text = shortTextOf(store, value, longestValue_);
    return text ? storedUnder(*text) : std::vector<AtlasEntry>();
  };
  std::vector<AtlasEntry> entries = storedFor(game);
  if (store.negate(game) == game) return entries;
  for (const AtlasEntry& entry : storedFor(store.negate(game))) {
    if (!entry.arrival) entries.push_back({negated(entry.board), entry.edges});
  }
  return entries;
}

std::optional<AtlasEntry> Atlas::smallest(GameStore& store, GameId game, EntryKind kind) const {
  const std::vector<AtlasEntry> entries = entriesOf(store, game);
  const AtlasEntry* best = bestOf(entries, kind);
  return best == nullptr ? std::nullopt : std::optional(*best);
}

int Atlas::fewestStones(GameStore& store, GameId game, EntryKind kind) const {
  const std::optional<AtlasEntry> entry = smallest(store, game, kind);
  return entry ? entry->board.stoneCount() : INT_MAX;
}

void Atlas::offer(GameStore& store, GameId game, AtlasEntry entry) {
  // Fingerprints are the same in every store, so all atlases choose the same one of G and -G.
  if (!entry.arrival && store.fingerprint(store.negate(game)) < store.fingerprint(game)) {
    game = store.negate(game);
    entry.board = negated(entry.board);
  }
  offer(printGame(store, game), entry);
}

void Atlas::offer(std::string_view value, const AtlasEntry& entry) {
  // The new entry comes last, so it loses a tie.
  std::vector<AtlasEntry> entries = storedUnder(value);
  entries.push_back(entry);
  const auto isBest = [&](const AtlasEntry& one) {
    return std::ranges::any_of(kEntryKinds, [&](EntryKind kind) { return bestOf(entries, kind) == &one; });
  };
  if (!isBest(entries.back())) return;
  const std::string start = std::string(value) + "\t";
  for (const AtlasEntry& one : entries) {
    if (!isBest(one)) lines_.erase(start + one.text());
  }
  lines_.insert(start + entry.text());
  longestValue_ = std::max(longestValue_, value.size());
}

void Atlas::merge(const Atlas& other) {
  for (const ExhaustiveSearch& search : other.history.exhausted) history.add(search);
  history.rounds = std::max(history.rounds, other.history.rounds);
  for (const std::string_view line : other.lines_) {
    const std::string_view value = valueIn(line);
    if (!lines_.contains(line)) offer(value, AtlasEntry::parse(line.substr(value.size() + 1)));
  }
}

}  // namespace konane
