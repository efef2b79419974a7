#pragma once

#include "compiler/api/internal/calls.hpp"
#include "compiler/entries/part_line.hpp"
#include "compiler/spec/spec.hpp"
#include "layout/board/board_reader.hpp"

namespace konane {

/// Makes an entry's boards from rows, from gadgets and from parts. An error says which values the letters
/// had.
class BoardBuilder {
 public:
  BoardBuilder(Session& session, const SpecEntry& entry, Budget& budget);

  /// Gives the entry's `board` or its `gadget`.
  LayoutParts start();
  /// Each of these does one item of the key of its name.
  void pad(Construction& layout, const SourceText& margin);
  void remove(Board& board, const SourceText& cells);
  void place(Board& board, const SourceText& parts);

 private:
  using Put = std::function<void(const Board& part, Cell corner, std::string_view line)>;

  BoardReading boardOf(const SourceText& source, const std::vector<Comment>& comments,
                       const Letters& letters);
  Board joinedParts(const std::string& text, const Letters& letters);
  LayoutParts gadgetOf(std::string_view call, const Letters& letters);
  Board ownGadget(const std::string& name, const std::vector<std::string>& arguments, const Letters& letters);
  Board thingOf(std::string_view thing, const Letters& letters);
  void forEachPart(const std::string& text, const Letters& letters, const Put& put);
  void forEachValue(std::span<const PartLine::Loop> loops, const Letters& letters,
                    const std::function<void(const Letters&)>& visit);

  Session& session_;
  const SpecEntry& entry_;
  Budget& budget_;
  Letters letters_;
  Symbols symbols_;
  std::vector<std::string> callers_;  // These gadgets of the user's are being built.
  std::int64_t valuesTaken_ = 0;
  std::int64_t cellsCopied_ = 0;
};

/// Says how any doubtful part of a board's text was read.
std::vector<std::string> notesOn(const BoardReading& reading);

}  // namespace konane
