#include "compiler/entries/part_line.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "base/text.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

const std::vector<std::string> kChanges{"turned", "mirrored", "flipped", "swapped"};

std::vector<std::string_view> wordsOf(std::string_view text) {
  std::vector<std::string_view> words = split(text, ' ');
  std::erase(words, "");
  return words;
}

/// Takes the changes off the end of the text, and gives what stands before them.
std::string_view takeChanges(std::string_view text, std::vector<PartLine::Change>& changes) {
  const auto isChange = [](std::string_view word) { return std::ranges::count(kChanges, word) > 0; };
  const std::vector<std::string_view> words = wordsOf(text);
  const auto first = std::ranges::find_if(words, isChange);
  for (auto word = first; word != words.end(); ++word) {
    if (!isChange(*word))
      refuse(fmt::format("'{}' cannot follow '{}'; a part may be turned 90, mirrored, flipped or swapped",
                         *word, word[-1]));
    changes.push_back({*word, {}});
    if (*word != "turned") continue;
    if (++word == words.end()) refuse("'turned' needs its degrees clockwise: 90, 180 or 270");
    changes.back().degrees = *word;
  }
  return trim(first == words.end() ? text : text.substr(0, first->data() - text.data()));
}

PartLine::Loop loopIn(std::string_view text) {
  text = trim(text);
  if (text.find(" in ") != text.rfind(" in "))
    refuse("each letter needs its own 'for', as in 'for i in 0..n for j in 0..i'");
  const std::string_view rest = trim(text.substr(std::min<std::size_t>(1, text.size())));
  for (const std::string_view sign : {"in ", "=", ":"}) {
    if (canNameCount(text.substr(0, 1)) && rest.starts_with(sign)) return {text[0], rest.substr(sign.size())};
  }
  refuse(fmt::format("'for {}' is not a range; write as in 'for i in 0..n', with any letter but x, o and v",
                     text));
}

/// In `X,Y-X,Y`, the text between the commas may hold several dashes. The one that parts the cells is the one
/// that makes a jump along a row or a column.
Move moveIn(std::string_view fromX, std::string_view middle, std::string_view toY, const Letters& letters) {
  std::set<std::string> readings;
  std::set<std::string> jumps;
  const std::vector<std::string_view> terms = splitOutsideBrackets(middle, '-');
  for (const std::string_view term : std::span(terms).subspan(1)) {
    const auto dash = static_cast<std::size_t>(term.data() - middle.data()) - 1;
    const auto count = [&](std::string_view text) { return static_cast<int>(countIn(text, letters)); };
    const Move move{{count(fromX), count(middle.substr(0, dash))},
                    {count(middle.substr(dash + 1)), count(toY)}};
    if (std::min({move.from.x, move.from.y, move.to.x, move.to.y}) < 0) continue;
    readings.insert(move.text());
    if (isStraight(move)) jumps.insert(move.text());
  }
  const std::set<std::string>& best = jumps.empty() ? readings : jumps;
  const std::string written = fmt::format("{},{},{}", fromX, middle, toY);
  if (best.empty()) refuse(fmt::format("'{}' is not a move between two cells", written));
  if (best.size() > 1)
    refuse(fmt::format("'{}' is ambiguous: it may be {}; put a difference in brackets, as in n,2-(n-2),2",
                       written, join({best.begin(), best.end()}, " or ")));
  return parseMove(*best.begin());
}

}  // namespace

Board PartLine::changed(Board board, const Letters& letters) const {
  for (const auto& [word, degrees] : changes) {
    if (word == "swapped") board = negated(std::move(board));
    if (word == "mirrored") board = transformed(board, {{}, kWest, kNorth});
    if (word == "flipped") board = transformed(board, {{}, kEast, kSouth});
    if (word != "turned") continue;
    const std::int64_t angle = countIn(degrees, letters);
    if (angle % 90 != 0) refuse(fmt::format("a part turns by a multiple of 90 degrees, not by {}", angle));
    board = transformed(board, kSymmetries.at((4 - angle / 90 % 4) % 4));
  }
  return board;
}

PartLine readPartLine(std::string_view line) {
  constexpr std::string_view kFor = " for ";
  PartLine part;
  if (const std::size_t sign = line.find('@'); sign != std::string::npos) {
    part.thing = takeChanges(line.substr(0, sign), part.changes);
    if (part.thing.empty())
      refuse("there is nothing before '@'; write a stone, rows or a gadget there, as in x@1,3");
    line.remove_prefix(sign + 1);
  }
  line = line.substr(0, line.find(" #"));
  std::size_t loop = line.find(kFor);
  part.cell = takeChanges(line.substr(0, loop), part.changes);
  refuseWordsIn(part.cell);
  while (loop != std::string::npos) {
    line.remove_prefix(loop + kFor.size());
    loop = line.find(kFor);
    part.loops.push_back(loopIn(takeChanges(line.substr(0, loop), part.changes)));
  }
  return part;
}

PartLine readChangedGadget(std::string_view text) {
  PartLine part;
  part.thing = takeChanges(text, part.changes);
  return part;
}

void refuseWordsIn(std::string_view counts) {
  for (const std::string_view word : wordsOf(counts)) {
    const bool isWord = word.size() > 2 &&
                        std::ranges::all_of(word, [](unsigned char sign) { return std::isalpha(sign) != 0; });
    if (isWord && word != "max" && word != "min")
      refuse(fmt::format(
          "unknown word '{}'; a part may be turned 90, mirrored, flipped or swapped, and then have "
          "'for i in 0..n'",
          word));
  }
}

Cell cellIn(std::string_view text, const Letters& letters) {
  const std::vector<std::string_view> counts = splitOutsideBrackets(text, ',');
  if (counts.size() != 2) return parseCell(text);
  return parseCell(fmt::format("{},{}", countIn(counts[0], letters), countIn(counts[1], letters)));
}

std::vector<Move> movesIn(const std::string& text, const Letters& letters) {
  if (letters.empty()) return parseMoves(text);
  // Blanks part one move from the next, except beside a sign.
  std::string tight = join(
      [&] {
        const auto words = wordsOf(text);
        return std::vector<std::string>(words.begin(), words.end());
      }(),
      " ");
  for (const std::string sign : {"+", "-", "*"}) {
    boost::replace_all(tight, " " + sign, sign);
    boost::replace_all(tight, sign + " ", sign);
  }
  boost::replace_all(tight, ", ", ",");
  std::ranges::replace_if(
      tight, [](char sign) { return sign == ';' || sign == '\n'; }, ' ');
  std::vector<Move> moves;
  for (const std::string_view word : splitOutsideBrackets(tight, ' ')) {
    std::vector<std::string_view> pieces = splitOutsideBrackets(word, ',');
    if (pieces.back().empty()) pieces.pop_back();
    if (pieces.size() % 3 != 0 || isAlgebraic(word.substr(0, word.find('-')))) {
      std::ranges::copy(parseMoves(word), std::back_inserter(moves));
      continue;
    }
    for (std::size_t first = 0; first < pieces.size(); first += 3)
      moves.push_back(moveIn(pieces[first], pieces[first + 1], pieces[first + 2], letters));
  }
  return moves;
}

}  // namespace konane
