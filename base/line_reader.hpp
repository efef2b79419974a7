#pragma once

#include <optional>
#include <string>

namespace konane {

/// Reads a file a line at a time, and never waits for more input than that line.
class LineReader {
 public:
  /// The path `-` is standard input.
  explicit LineReader(const std::string& path);
  ~LineReader();
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  /// Gives the next line's bytes for `normalizeText`: without its line end, and with the file's byte-order
  /// mark if it is UTF-16. Gives nothing at the end.
  std::optional<std::string> next();

 private:
  /// Reads until so many bytes are waiting, and says whether they are.
  bool has(std::size_t bytes);
  [[nodiscard]] bool isAt(char character) const;

  std::string path_;
  int descriptor_;
  std::string buffer_;
  std::size_t position_ = 0;
  std::optional<std::string> utf16Mark_;  // This is empty for UTF-8, and unknown before the first line.
  bool afterReturn_ = false;
};

}  // namespace konane
