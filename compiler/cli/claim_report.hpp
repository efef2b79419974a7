#pragma once

#include "compiler/cli/report.hpp"

namespace konane {

/// How one claim came out, or why it could not be read.
struct ClaimReport {
  std::string name;
  std::string file;        // This is the spec, if there is one.
  std::string sourceFile;  // This is the spec, the board file, or words for the command line.
  int line = 1;
  bool claimsNothing = false;
  Status status = Status::Ok;
  std::optional<std::string> claimed;
  std::optional<std::string> found;
  std::string explanation;
  std::optional<Error> error;
  bool isEquality = true;  // Any other comparison holds or fails, and is not said to be equal or to differ.
  std::optional<Witness> witness;
  std::vector<MoveStory> moves;
  std::optional<std::string> proofFile;
  std::optional<std::string> written;  // This is the claim as it was written, if `claimed` reads otherwise.
  std::vector<std::string> unchecked;
  std::string uncheckedText;

  [[nodiscard]] std::string textLine() const;
  [[nodiscard]] std::string jsonLine() const;
};

/// Gives "3 claims: 2 equal, 1 differ, 0 undecided".
std::string totalLine(const std::vector<ClaimReport>& claims);
std::string junitXml(const std::vector<ClaimReport>& claims);

}  // namespace konane
