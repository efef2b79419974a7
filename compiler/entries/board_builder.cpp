#include "compiler/entries/board_builder.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/spec/spec_keys.hpp"
#include "compiler/strategy/gadgets.hpp"
#include "layout/board/board_text.hpp"
#include "layout/board/cell_map.hpp"

namespace konane {
namespace {

// Parts within parts multiply, so a short spec could otherwise keep the program busy for ever.
constexpr std::int64_t kMostParts = 100'000;
constexpr std::int64_t kMostCellsOfParts = 16'000'000;
constexpr std::size_t kDeepestGadgets = 50;

/// YAML drops whatever follows a '#', so a row that starts with a blocked cell would vanish without a word.
void refuseCommentedRows(const std::vector<Comment>& comments, const Symbols& symbols,
                         std::optional<std::size_t> width) {
  for (const auto& [comment, isInside] : comments) {
    const auto cells = widthAsRow(comment.text, symbols);
    if (!cells) continue;
    // A line of '#' is more often an ornament than a row, and so is a comment that does not line up with the
    // rows.
    const bool isOrnament = comment.text.find_first_not_of("# ") == std::string::npos;
    const bool followsCells = !trim(std::string_view(comment.place.sourceLine)
                                        .substr(0, comment.place.sourceLine.rfind(comment.text)))
                                   .empty();
    if (isOrnament ? isInside && (followsCells || cells == width) : isInside || cells == width) {
      refuse(fmt::format("YAML takes '{}' for a comment, though it looks like cells; write 'board: |' and "
                         "put the rows under it, or quote them",
                         comment.text),
             comment.place);
    }
  }
}

/// Adds a clause such as "with n = 3" to any fault that the action finds in the input.
template <typename Action>
auto namingValues(const std::string& clause, Action action) try {
  return action();
} catch (const Error& error) {
  if (error.kind() != ErrorKind::BadInput) throw;
  throw restated(error, fmt::format("{} ({})", error.what(), clause), error.place());
}

/// Reads a text of the entry, and names the values of the letters in its errors.
template <typename Action>
auto namingLetters(const Letters& letters, Action action) {
  return letters.empty() ? action() : namingValues("with " + lettersText(letters), action);
}

/// Does the work on a piece of the text, and moves its errors to that piece.
template <typename Action>
auto within(std::string_view text, std::string_view piece, Action action) try {
  return action();
} catch (const Error& error) {
  const Place& place = error.place();
  if (!place.file.empty() || (place.line == 0 && text == piece)) throw;
  const std::size_t start = decodeUtf8(text.substr(0, piece.data() - text.data())).size();
  throw restated(error, error.what(), placeAt(decodeUtf8(text), start + std::max(place.column, 1) - 1));
}

/// Calls `visit` with each line that is neither blank nor a comment.
template <typename Visit>
void forEachLine(const std::string& text, Visit visit) {
  for (std::string_view line : split(text, '\n')) {
    line = trim(line);
    if (!line.empty() && !(line.starts_with("# ") && !trim(line.substr(1)).starts_with('@')))
      within(text, line, [&] { visit(line); });
  }
}

template <typename Visit>
void forEachPiece(const Board& part, Cell corner, Visit visit) {
  boundsOf(part).forEach([&](Cell cell) {
    if (part.at(cell) != Content::Empty) visit(corner + cell, part.at(cell));
  });
}

Symbols symbolsOf(const SpecEntry& entry) {
  static const Symbols usual;
  return entry.symbols ? interpret(*entry.symbols, [](const std::string& text) { return Symbols(text); })
                       : usual;
}

LayoutParts partsWith(Board board) {
  return {std::make_shared<const Construction>(Construction{std::move(board)})};
}

}  // namespace

std::vector<std::string> notesOn(const BoardReading& reading) {
  std::vector<std::string> notes;
  if (reading.hasOtherRanks)
    notes.emplace_back(
        "the board's rows are labelled otherwise, but cells count from 0,0 at the bottom left");
  if (reading.lostLastBars)
    notes.emplace_back(
        "the bar that ends each row is read as the board's edge; for a last column of empty cells, write "
        "them as '.'");
  return notes;
}

BoardBuilder::BoardBuilder(Session& session, const SpecEntry& entry, Budget& budget)
    : session_(session),
      entry_(entry),
      budget_(budget),
      letters_(lettersIn(entry.definitions)),
      symbols_(symbolsOf(entry)) {}

LayoutParts BoardBuilder::start() {
  return namingLetters(letters_, [&] {
    if (entry_.gadget)
      return interpret(*entry_.gadget, [&](const std::string& text) {
        const PartLine line = readChangedGadget(text);
        LayoutParts gadget = gadgetOf(line.thing, letters_);
        return line.changes.empty() ? gadget : partsWith(line.changed(gadget.construction->board, letters_));
      });
    BoardReading reading = boardOf(entry_.board.value(), entry_.boardComments, letters_);
    LayoutParts parts = partsWith(std::move(reading.board));
    parts.hasOtherRanks = reading.hasOtherRanks;
    return parts;
  });
}

void BoardBuilder::pad(Construction& layout, const SourceText& margin) {
  const int cells = interpret(margin, [&](const std::string& text) {
    try {
      return kPad.read(letters_.empty() ? std::string(trim(text)) : std::to_string(countIn(text, letters_)))
          .number;
    } catch (const Error& error) {
      refuse(fmt::format("pad: {}", error.what()));
    }
  });
  budget_.require(boundsOf(layout.board).grown(cells).area());
  layout.pad(cells);
  budget_.check();
}

void BoardBuilder::remove(Board& board, const SourceText& cells) {
  const auto removeLine = [&](std::string_view text) {
    const PartLine line = readPartLine(text);
    if (!line.thing.empty() || !line.changes.empty()) parseCell(text);
    forEachValue(line.loops, letters_, [&](const Letters& letters) {
      const Cell cell = cellIn(line.cell, letters);
      requireOnBoard(board, cell);
      if (board.at(cell) == Content::Empty) refuse("there is no stone to remove on " + cellName(cell));
      board.set(cell, Content::Empty);
    });
  };
  namingLetters(letters_, [&] {
    interpret(cells, [&](const std::string& text) {
      if (trim(text).empty()) parseCell(text);
      forEachLine(text, removeLine);
    });
  });
}

void BoardBuilder::place(Board& board, const SourceText& parts) {
  const auto put = [&](const Board& part, Cell corner, std::string_view /*line*/) {
    if (part == Board(part.width(), part.height()))
      refuse("there is no stone to place; write x@X,Y or o@X,Y");
    forEachPiece(part, corner, [&](Cell cell, Content content) {
      requireOnBoard(board, cell);
      if (board.at(cell) != Content::Empty)
        refuse(fmt::format("the cell {} is not empty; remove its stone first", cellName(cell)));
      board.set(cell, content);
    });
  };
  namingLetters(letters_, [&] {
    interpret(parts, [&](const std::string& text) {
      if (trim(text).empty()) refuse("there is no stone to place; write x@X,Y or o@X,Y");
      forEachPart(text, letters_, put);
    });
  });
}

BoardReading BoardBuilder::boardOf(const SourceText& source, const std::vector<Comment>& comments,
                                   const Letters& letters) {
  if (source.text.find('@') != std::string::npos && symbols_.match(U"@") == nullptr)
    return {interpret(source, [&](const std::string& text) { return joinedParts(text, letters); })};
  refuseCommentedRows(comments, symbols_, std::nullopt);
  BoardReading reading =
      interpret(source, [&](const std::string& text) { return readBoard(text, symbols_, letters); });
  refuseCommentedRows(comments, symbols_, reading.board.width());
  for (std::string& note : notesOn(reading)) session_.addNote(std::move(note));
  return reading;
}

Board BoardBuilder::joinedParts(const std::string& text, const Letters& letters) {
  CellMap<std::pair<Content, std::string_view>> pieces;
  Rect bounds;
  forEachPart(text, letters, [&](const Board& part, Cell corner, std::string_view line) {
    bounds.include(Rect{{}, corner + boundsOf(part).high});
    requireFewCells(bounds.area());
    forEachPiece(part, corner, [&](Cell cell, Content content) {
      const auto [earlier, isNew] = pieces.emplace(cell, std::pair(content, line));
      if (!isNew)
        refuse(fmt::format("this part collides on {} with '{}'", cellName(cell), earlier->second.second));
    });
  });
  if (bounds.empty()) refuse("the board has no cells, since none of its parts is placed");
  budget_.require(bounds.area());
  Board board(bounds.width(), bounds.height());
  for (const auto& [cell, piece] : pieces) board.set(cell, piece.first);
  return board;
}

LayoutParts BoardBuilder::gadgetOf(std::string_view call, const Letters& letters) {
  const auto [name, arguments] = splitGadgetCall(call);
  const auto builtIn = std::ranges::find(gadgetTable(), name, &GadgetRow::name);
  const bool isOwn = entry_.gadgets.contains(name);
  if (isOwn || (builtIn != gadgetTable().end() && builtIn->ofCounts != nullptr))
    refuseWordsIn(join(arguments, " "));
  if (isOwn) return partsWith(ownGadget(name, arguments, letters));
  if (builtIn != gadgetTable().end())
    return partsOf(gadgetLayout(session_, *builtIn, arguments, withLetters(entry_.definitions, letters)));
  std::vector<std::string> names;
  for (const auto& own : entry_.gadgets) names.push_back(own.first);
  for (const GadgetRow& row : gadgetTable()) names.emplace_back(row.name);
  refuse(fmt::format("unknown gadget '{}'; the gadgets are {}", name, join(names, ", ")));
}

Board BoardBuilder::ownGadget(const std::string& name, const std::vector<std::string>& arguments,
                              const Letters& letters) {
  const OwnGadget& gadget = entry_.gadgets.at(name);
  if (arguments.size() != gadget.parameters.size())
    refuse(fmt::format("the gadget '{}' takes {}, not {}", name, counted(gadget.parameters.size(), "count"),
                       arguments.size()));
  if (std::ranges::count(callers_, name) > 0)
    refuse(fmt::format("the gadget '{}' is a part of itself", name));
  if (callers_.size() == kDeepestGadgets)
    throw Error(LimitKind::Depth, fmt::format("gadgets are nested at most {} deep", kDeepestGadgets));
  Letters own;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::int64_t count = own[gadget.parameters[index]] = countIn(arguments[index], letters);
    if (count < 0) refuse(fmt::format("the gadget '{}' takes counts from 0, not {}", name, count));
  }
  const std::string clause =
      own.empty() ? "in " + name : fmt::format("in {}, with {}", name, lettersText(own));
  own.insert(letters_.begin(), letters_.end());
  callers_.push_back(name);
  Board board = namingValues(clause, [&] { return boardOf(gadget.board, gadget.comments, own).board; });
  callers_.pop_back();
  return board;
}

Board BoardBuilder::thingOf(std::string_view thing, const Letters& letters) {
  const std::string name = splitGadgetCall(thing).first;
  if (entry_.gadgets.contains(name) || (name.size() > 1 && !widthAsRow(name, symbols_) && name != "opening"))
    return gadgetOf(thing, letters).construction->board;
  // `place: x@1,3` means the same whichever symbols the board is written in.
  return thing == "x" || thing == "o" ? Board::parse(thing) : readBoard(thing, symbols_, letters).board;
}

void BoardBuilder::forEachPart(const std::string& text, const Letters& letters, const Put& put) {
  forEachLine(text, [&](std::string_view written) {
    if (written.find('@') == std::string::npos)
      refuse(fmt::format(
          "'{}' is not a stone and a cell; write x@X,Y or o@X,Y, or other rows or a gadget before '@'",
          written));
    const PartLine line = readPartLine(written);
    forEachValue(line.loops, letters, [&](const Letters& values) {
      const Board part = line.changed(thingOf(line.thing, values), values);
      if ((cellsCopied_ += boundsOf(part).area()) > kMostCellsOfParts)
        throw Error(LimitKind::Size,
                    "the parts of a board have at most " + counted(kMostCellsOfParts, "cell") + " together");
      put(part, cellIn(line.cell, values), written);
    });
  });
}

void BoardBuilder::forEachValue(std::span<const PartLine::Loop> loops, const Letters& letters,
                                const std::function<void(const Letters&)>& visit) {
  budget_.check();
  if (++valuesTaken_ > kMostParts)
    throw Error(LimitKind::Size, "a board has at most " + counted(kMostParts, "part"));
  if (loops.empty()) return visit(letters);
  const CountRange range = rangeIn(loops[0].range, letters);
  Letters inner = letters;
  for (std::int64_t value = range.first; value <= range.last; value += range.step) {
    inner[loops[0].letter] = value;
    namingLetters({{loops[0].letter, value}}, [&] { forEachValue(loops.subspan(1), inner, visit); });
  }
}

}  // namespace konane
