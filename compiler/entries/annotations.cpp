#include "compiler/entries/annotations.hpp"

#include <fmt/format.h>

#include <sstream>

#include "base/text.hpp"
#include "compiler/api/engine.hpp"
#include "layout/board/board_text.hpp"
#include "layout/owners.hpp"

namespace konane {
namespace {

// These letters follow the order of `Gadget`, and are part of the stored format.
constexpr std::string_view kGadgetLetters = "flrtpgecsw";
constexpr std::size_t kLettersOfVersion1 = 7;
constexpr int kVersionWithOwners = 3;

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

/// Gives nothing where the owners can be guessed, so that earlier releases can read the spec.
std::optional<SourceText> ownerRows(const Construction& layout, Budget& budget) {
  const auto agree = [](int owner, const Spot& stone) { return stone.isShared() || stone.subgame == owner; };
  if (std::ranges::equal(guessOwners(layout, budget), layout.stones, agree)) return std::nullopt;
  SourceText rows;
  for (const Spot& stone : layout.stones) {
    if (!rows.text.empty()) rows.text += (&stone - 1)->cell.y == stone.cell.y ? ' ' : '\n';
    rows.text += std::to_string(stone.subgame);
  }
  return rows;
}

std::vector<int> readOwners(const std::string& text, int version, const Construction& layout) {
  if (version < kVersionWithOwners)
    refuse(fmt::format("'owners' needs version {} of the annotations", kVersionWithOwners));
  std::vector<int> owners;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    const std::int64_t owner = toInteger(word).value_or(-1);
    if (owner < 0 || owner >= std::ssize(layout.subgames))
      refuse(fmt::format("the owner '{}' is not the number of a sub-game, counted from 0", word));
    owners.push_back(static_cast<int>(owner));
  }
  if (owners.size() != layout.stones.size())
    refuse(fmt::format("'owners' has {}, but 'gadgets' has {}", counted(owners.size(), "number"),
                       counted(layout.stones.size(), "letter")));
  return owners;
}

std::vector<Spot> readGadgetRows(const std::string& text, int version, const Board& board) {
  const std::string_view letters =
      version == 1 ? kGadgetLetters.substr(0, kLettersOfVersion1) : kGadgetLetters;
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

FrozenAnnotations freezeAnnotations(const detail::LayoutData& data, Budget& budget) {
  std::vector<std::string> games;
  games.reserve(data.games.size());
  for (const Game& game : data.games) games.push_back(game.text());
  FrozenAnnotations annotations{{gadgetRows(*data.construction)}, {}};
  if (annotations.gadgets.text.find_first_of(kGadgetLetters.substr(kLettersOfVersion1)) != std::string::npos)
    annotations.version = 2;
  annotations.owners = ownerRows(inReadingOrder(*data.construction), budget);
  if (annotations.owners) annotations.version = kVersionWithOwners;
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
  // The stored format tells a crossbar by its letters. A checkerboard has two of them too, but with guards.
  const std::string& letters = annotations.gadgets.text;
  const auto has = [&](Gadget gadget) {
    return letters.find(kGadgetLetters[static_cast<int>(gadget)]) != std::string::npos;
  };
  if (has(Gadget::Crossway) || has(Gadget::Switch) || has(Gadget::Window))
    construction.kind = has(Gadget::Guard) && !has(Gadget::Crossway) ? Construction::Kind::Checkerboard
                                                                     : Construction::Kind::Crossbar;
  construction = inReadingOrder(std::move(construction));
  const auto read = [&](const std::string& text) {
    return readOwners(text, annotations.version, construction);
  };
  const std::vector<int> owners =
      annotations.owners ? interpret(*annotations.owners, read) : guessOwners(construction, budget);
  for (std::size_t index = 0; index < owners.size(); ++index)
    construction.stones[index].subgame = owners[index];
}

}  // namespace konane
