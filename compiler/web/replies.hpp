#pragma once

#include "compiler/entries/passes.hpp"
#include "compiler/web/questions.hpp"

// These write the parts that several answers share.
namespace konane::web {

/// Leaves out each clause that advises a flag, a command or a PDF, since the site has none of them.
std::string withoutCommandLineAdvice(const std::string& message);

Json errorJson(const Error& error);
Json notesJson(const std::vector<std::string>& notes);
Json movesJson(const std::vector<Move>& moves);
Json valueJson(const Game& value);
Json verdictJson(const BoardResult& result);

}  // namespace konane::web
