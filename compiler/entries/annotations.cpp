#include "compiler/entries/annotations.hpp"

#include <fmt/format.h>

#include <iterator>
#include <sstream>

#include "base/text.hpp"
#include "compiler/spec/spec_keys.hpp"
#include "layout/board/board_text.hpp"
#include "layout/owners.hpp"

namespace konane {
namespace {

// These letters follow the order of `Gadget`, and are part of the stored format.
constexpr std::string_view kGadgetLetters = "flrtpgecswa";
// Each version, from 1 on, has so many of those letters.
constexpr std::array<std::size_t, 4> kLettersByVersion{7, 10, 10, 11};
constexpr int kVersionWithOwners = 3;
constexpr int kVersionWithColours = 4;
// These follow the order of `Content`. A colour is unknown if the stone was missing from a spec of an earlier
// version.
constexpr std::string_view kColourLetters = "?xo";

std::string gadgetRows(const Construction& layout) {
  const Board& board = layout.board;
  std::string rows = Board(board.width(), board.height()).text();
  for (const Spot& stone : layout.stones) {
    const auto row = static_cast<std::size_t>(board.height() - 1 - stone.cell.y);
    rows[row * (board.width() + 1) + stone.cell.x] = kGadgetLetters[static_cast<int>(stone.gadget)];
  }
  return rows;
}

/// Stored stones are in the order of reading: from the top row down, and each row from the left.
Construction inReadingOrder(Construction layout) {
  std::ranges::sort(layout.stones, {},
                    [](const Spot& stone) { return std::pair(-stone.cell.y, stone.cell.x); });
  return layout;
}

/// Writes a word for each stone, with a line for each row that has any.
SourceText wordsByRow(const std::vector<Spot>& stones,
                      const std::function<std::string(const Spot&)>& wordFor) {
  SourceText rows;
  for (const Spot& stone : stones) {
    if (!rows.text.empty()) rows.text += (&stone - 1)->cell.y == stone.cell.y ? ' ' : '\n';
    rows.text += wordFor(stone);
  }
  return rows;
}

/// Hands each stone its word from the text of a key, which the annotations have from `firstVersion` on.
void readWords(const SourceText& source, const char* key, int firstVersion, int version,
               std::vector<Spot>& stones, const std::function<void(Spot&, const std::string&)>& take) {
  interpret(source, [&](const std::string& text) {
    if (version < firstVersion)
      refuse(fmt::format("'{}' needs version {} of the annotations", key, firstVersion));
    std::istringstream stream(text);
    const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
    if (words.size() != stones.size())
      refuse(fmt::format("'{}' describes {}, but 'gadgets' has {}", key, counted(words.size(), "stone"),
                         counted(stones.size(), "letter")));
    for (std::size_t index = 0; index < words.size(); ++index) take(stones[index], words[index]);
  });
}

void thawOwners(const FrozenAnnotations& annotations, Construction& layout, Budget& budget) {
  if (!annotations.owners) {
    const std::vector<int> owners = guessOwners(layout, budget);
    for (std::size_t index = 0; index < owners.size(); ++index) layout.stones[index].subgame = owners[index];
    return;
  }
  readWords(*annotations.owners, "owners", kVersionWithOwners, annotations.version, layout.stones,
            [&](Spot& stone, const std::string& word) {
              const std::int64_t owner = toInteger(word).value_or(-1);
              if (owner < 0 || owner >= std::ssize(layout.subgames))
                refuse(fmt::format("the owner '{}' is not the number of a sub-game, counted from 0", word));
              stone.subgame = static_cast<int>(owner);
            });
}

/// Without this key, each stone is taken to have the colour that the board shows.
void thawColours(const FrozenAnnotations& annotations, Construction& layout) {
  if (!annotations.colours) return;
  readWords(*annotations.colours, "colours", kVersionWithColours, annotations.version, layout.stones,
            [](Spot& stone, const std::string& word) {
              if (word.size() != 1 || kColourLetters.find(word) == std::string::npos)
                refuse(fmt::format("the colour '{}' is not x, o or ?", word));
              stone.content = static_cast<Content>(kColourLetters.find(word));
            });
}

std::vector<Spot> readGadgetRows(const std::string& text, int version, const Board& board) {
  const std::string_view letters = kGadgetLetters.substr(0, kLettersByVersion.at(version - 1));
  const auto rows = split(trim(text), '\n');
  const auto isWide = [&](std::string_view row) { return std::ssize(trim(row)) == board.width(); };
  if (std::ssize(rows) != board.height() || !std::ranges::all_of(rows, isWide))
    refuse("the rows of 'gadgets' must be the size of the board");
  std::vector<Spot> stones;
  boundsOf(board).forEach([&](Cell cell) {
    const char letter = trim(rows[board.height() - 1 - cell.y])[cell.x];
    if (letter == '.') return;
    if (letters.find(letter) == std::string::npos)
      refuse(fmt::format("in version {} of the annotations, a gadget is '.' or one of the letters {}",
                         version, letters));
    stones.push_back({cell, board.at(cell), static_cast<Gadget>(kGadgetLetters.find(letter)), kNoSubgame});
  });
  return stones;
}

Subgame readSubgame(const FrozenAnnotations::Subgame& frozen, int index, const Board& board) {
  const auto onBoard = [&](Cell cell) {
    requireOnBoard(board, cell);
    return cell;
  };
  Subgame subgame;
  subgame.node = static_cast<PlanNode>(index);
  subgame.focalPoint =
      interpret(frozen.focalPoint, [&](const std::string& text) { return onBoard(parseCell(text)); });
  subgame.region = interpret(frozen.region, [&](const std::string& text) {
    const Move corners = parseMove(text);
    return Rect::spanning(onBoard(corners.from), onBoard(corners.to));
  });
  if (index == 0) return subgame;
  subgame.parent = interpret(frozen.parent, [&](const std::string& text) {
    const std::int64_t parent = toInteger(text).value_or(-1);
    if (parent < 0 || parent >= index)
      refuse("'parent' is the number of an earlier sub-game, counted from 0");
    return static_cast<int>(parent);
  });
  subgame.mover = interpret(frozen.mover, [](const std::string& text) {
    if (text != "L" && text != "R") refuse("'mover' is L or R");
    return text == "L" ? Player::Left : Player::Right;
  });
  interpret(frozen.exchange, [&](const std::string& text) {
    for (const Move move : parseMoves(text))
      subgame.exchange.push_back({onBoard(move.from), onBoard(move.to)});
  });
  return subgame;
}

}  // namespace

FrozenAnnotations freezeAnnotations(const LayoutParts& data, Budget& budget) {
  std::vector<std::string> games;
  games.reserve(data.games.size());
  for (const Game& game : data.games) games.push_back(game.text());
  const std::vector<Spot> stones = inReadingOrder(*data.construction).stones;
  FrozenAnnotations annotations{
      .gadgets = {gadgetRows(*data.construction)},
      .version = kAnnotationsVersion.most,
      .owners = wordsByRow(stones, [](const Spot& stone) { return std::to_string(stone.subgame); }),
      .colours = wordsByRow(stones, [](const Spot& stone) {
        return std::string(1, kColourLetters[isStone(stone.content) ? static_cast<int>(stone.content) : 0]);
      })};
  for (const Subgame& subgame : data.construction->subgames) {
    budget.tick();
    FrozenAnnotations::Subgame& frozen = annotations.subgames.emplace_back();
    frozen.game.text = games.at(static_cast<std::size_t>(subgame.node));
    frozen.focalPoint.text = cellText(subgame.focalPoint);
    frozen.region.text = Move{subgame.region.low, subgame.region.high}.text();
    if (subgame.parent == kNoSubgame) continue;
    std::vector<std::string> moves;
    for (const Move move : subgame.exchange) moves.push_back(move.text());
    frozen.parent.text = std::to_string(subgame.parent);
    frozen.mover.text = playerLetter(subgame.mover);
    frozen.exchange.text = join(moves, " ");
  }
  return annotations;
}

void thawAnnotations(const FrozenAnnotations& annotations, Construction& construction, Budget& budget) {
  construction.stones = interpret(annotations.gadgets, [&](const std::string& text) {
    return readGadgetRows(text, annotations.version, construction.board);
  });
  for (const FrozenAnnotations::Subgame& frozen : annotations.subgames) {
    const int index = static_cast<int>(construction.subgames.size());
    construction.subgames.push_back(readSubgame(frozen, index, construction.board));
  }
  construction.kind = kindByStones(construction);
  construction = inReadingOrder(std::move(construction));
  thawOwners(annotations, construction, budget);
  thawColours(annotations, construction);
}

}  // namespace konane
