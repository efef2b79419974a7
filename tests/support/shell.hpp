#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace konane {

inline constexpr std::string_view kSourceFolder = KONANE_SOURCE;

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
  double seconds = 0;
};

/// A scratch folder in which bash runs, with the built `konane` on its path and the checkout in $SOURCE.
/// `yaml_to_json` reads YAML with a parser that is not ours.
class Shell {
 public:
  Shell();
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  Outcome run(const std::string& script) const;  // NOLINT(modernize-use-nodiscard)

  [[nodiscard]] std::filesystem::path path(const std::string& name) const { return root_ / "work" / name; }
  void write(const std::string& name, const std::string& bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  /// The names of all files in the folder, sorted and apart by spaces.
  [[nodiscard]] std::string listing() const;

 private:
  std::filesystem::path root_;
};

std::string readSourceFile(const std::string& name);

}  // namespace konane
