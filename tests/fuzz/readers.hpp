#pragma once

#include <string>

// Each gives any bytes to one reader. A refusal returns false; a broken round trip throws `std::logic_error`.
namespace konane {

bool tryGameReader(const std::string& bytes);
bool trySpecReader(const std::string& bytes);
bool tryProofReader(const std::string& bytes);
bool tryBoardReader(const std::string& bytes);

}  // namespace konane
