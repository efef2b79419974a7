#pragma once

#include "base/players.hpp"
#include "layout/construction.hpp"
#include "render/cell_shapes.hpp"

namespace konane {

/// All that a playable page knows of one board. The page plays by the rules, and can only look values up
/// here. `data.js` describes the same as the page receives it.
struct PageBoard {
  /// A position of the game's canonical form, where the board has a place for it.
  struct Node {
    struct Option {
      Player mover = Player::Left;
      std::size_t node = 0;
      std::vector<Move> exchange;  // It is empty if no way to the option was found.
    };

    std::string value;
    std::vector<Option> options{};
    std::optional<Cell> focalPoint{};
    std::vector<Loop> outline{};
  };

  /// What a move has to do with the value of its position, as `explain` tells it.
  struct Verdict {
    const char* kind = "";
    std::vector<Move> exchange;
    std::string leaves;
    bool isBound = false;
    std::string option;
  };

  /// An arrangement of the stones whose value has been solved or proved.
  struct Position {
    struct Step {
      Move move;
      std::optional<std::size_t> to{};
      std::optional<Verdict> verdict{};
      std::optional<bool> wins{};
      bool isMistake = false;  // In a record, this move was played, and threw away a win.
    };

    std::string value{};
    const char* outcome = "";
    std::vector<Step> steps{};
    PerPlayer<std::optional<Move>> best{};
    std::string remark{};  // This is what the analysis of a record says here.
  };

  std::string title;
  std::string caption;
  Board board;
  std::vector<Spot> stones;         // The sub-game of each is its node, if it has one.
  std::vector<Node> tree;           // The first is the whole game. There is none if its value is not known.
  std::vector<Position> positions;  // The first is the board's own.
  Construction::Kind construction = Construction::Kind::Nested;
  CellNames names = CellNames::Numbers;
  bool isWhole = false;      // Every position that play can reach is there, with the best moves.
  bool isExercise = false;   // The answers stay hidden until the reader asks for them.
  std::vector<Move> played;  // The page opens after these moves,
  std::vector<Move> coming;  // and with these ready to be played.
  std::vector<int> numbers;  // If those are the moves of a record, these are their numbers in it.
};

/// Gives the board as the JSON that the scripts read.
std::string boardData(const PageBoard& board);

/// Gives one HTML file that needs nothing else. Several boards get a chooser.
std::string writePage(const std::string& title, const std::string& caption,
                      const std::vector<PageBoard>& boards);

}  // namespace konane
