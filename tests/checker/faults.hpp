#pragma once

#include <algorithm>
#include <filesystem>
#include <regex>

#include "tests/support/shell.hpp"

namespace konane {

/// A file of tests/checker/faults. Its second line is a comment with the verdict and the reason. Without the
/// check that gives this reason the proof is accepted, unless an `# excuse:` says why no proof could be.
struct Fault {
  std::string name;
  std::string proof;
  int status;
  std::string reason;
  bool isExcused;
};

inline std::vector<Fault> faults() {
  const std::regex header("# (not proved|unreadable): (.*)");
  std::vector<Fault> all;
  for (const auto& file :
       std::filesystem::directory_iterator(std::string(kSourceFolder) + "/tests/checker/faults")) {
    const std::string name = "tests/checker/faults/" + file.path().filename().string();
    const std::string proof = readSourceFile(name);
    std::smatch found;
    std::regex_search(proof, found, header);
    all.push_back({name, proof, found[1] == "unreadable" ? 2 : 1, found[2],
                   proof.find("# excuse: ") != std::string::npos});
  }
  std::ranges::sort(all, {}, &Fault::name);
  return all;
}

}  // namespace konane
