#include "tests/support/shell.hpp"

#include <fmt/format.h>
#include <spawn.h>

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "base/files.hpp"
#include "base/text.hpp"

namespace konane {

namespace fs = std::filesystem;

Shell::Shell() {
  std::string pattern = fs::temp_directory_path() / "konane-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  root_ = pattern;
  fs::create_directory(root_ / "work");
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Outcome Shell::run(const std::string& script) const {
  writeFileAtomically(
      root_ / "script",
      fmt::format("cd '{}'; exec >../out 2>../err </dev/null; PATH='{}':$PATH; SOURCE='{}'\n"
                  "yaml_to_json() {{ '{}' \"$SOURCE/tests/support/yaml_to_json.py\"; }}\n{}\n",
                  path("").string(), KONANE_BUILD, kSourceFolder, KONANE_TEST_PYTHON, script));
  std::string program = "bash";
  std::string file = root_ / "script";
  const std::array<char*, 3> words{program.data(), file.data(), nullptr};
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;

  if (posix_spawnp(&child, "bash", nullptr, nullptr, words.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child) {
    throw std::runtime_error("cannot run bash");
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, readFileBytes(root_ / "out"),
          readFileBytes(root_ / "err"), elapsed.count()};
}

void Shell::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories(path(name).parent_path());
  writeFileAtomically(path(name), bytes);
}

std::string Shell::read(const std::string& name) const { return readFileBytes(path(name)); }

std::string Shell::listing() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator(path(""))) {
    if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(path("")));
  }
  std::ranges::sort(names);
  return join(names, " ");
}

std::string readSourceFile(const std::string& name) { return readFileBytes(fs::path(kSourceFolder) / name); }

}  // namespace konane
