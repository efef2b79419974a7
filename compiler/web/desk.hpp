#pragma once

#include <map>

#include "compiler/entries/passes.hpp"
#include "compiler/web/questions.hpp"

namespace konane::web {

/// Holds the board that the last question was about, so that the next need not compile and verify it again.
/// Each question still says all that it needs, since the worker may have been replaced in between. A
/// source that names a spec also has a number for its files, which is new whenever they are opened.
class Desk {
 public:
  /// Opens a session with the question's time limit. The messenger must outlive it.
  void begin(const Json& question, const Messenger& send);
  Session& session() { return *session_; }

  /// Gives the board of the question's source, verified if anything is claimed of it. A board that has to be
  /// laid out is shown to `laidOut` before it is verified.
  BoardResult& result(const Json& source, const std::function<void(const Layout&)>& laidOut = {});
  [[nodiscard]] const std::vector<std::string>& notesOfResult() const { return notesOfResult_; }

  /// Gives the board after the question's moves, with its value if an earlier answer has found that.
  Layout position(const Json& source, const std::vector<Move>& moves);
  void remember(const Board& board, const Game& value) { values_.insert_or_assign(board.text(), value); }

 private:
  Resources resources_{1};
  std::optional<Session> session_;
  Json source_;
  std::optional<BoardResult> result_;
  std::vector<std::string> notesOfResult_;
  std::map<std::string, Game> values_;
};

/// Lists the entries of a spec by their distinct names, with each panel as one of its own.
std::vector<std::pair<std::string, SpecEntry>> entriesOf(const std::string& file);
/// Gives the entry that a source stands for: a game with its options, a board, or an entry of a spec.
SpecEntry entryOf(const Json& source);
/// Gives the distinct name of a spec's entry, and nothing for any other source.
std::string entryNameOf(const Json& source);
Record recordOf(const Json& source);

}  // namespace konane::web
