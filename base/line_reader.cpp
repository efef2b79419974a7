#include "base/line_reader.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "base/files.hpp"
#include "base/unicode.hpp"

namespace konane {

LineReader::LineReader(const std::string& path)
    : path_(path), descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) failOn("read", path, errno);
}

LineReader::~LineReader() { close(descriptor_); }

bool LineReader::has(std::size_t bytes) {
  while (buffer_.size() - position_ < bytes) {
    buffer_.erase(0, std::exchange(position_, 0));
    std::array<char, BUFSIZ> chunk{};
    const ssize_t count = read(descriptor_, chunk.data(), chunk.size());
    if (count == 0) return false;
    if (count < 0 && errno != EINTR) failOn("read", path_, errno);
    if (count > 0) buffer_.append(chunk.data(), count);
  }
  return true;
}

bool LineReader::isAt(char character) const {
  if (utf16Mark_->empty()) return buffer_[position_] == character;
  const bool isBigEndian = utf16Mark_->front() == '\xFE';
  return buffer_[position_ + (isBigEndian ? 1 : 0)] == character &&
         buffer_[position_ + (isBigEndian ? 0 : 1)] == 0;
}

std::optional<std::string> LineReader::next() {
  if (!utf16Mark_) {
    // A first byte that is ASCII starts no mark, and may be all that the caller sends before it waits.
    const bool marked =
        has(1) && static_cast<unsigned char>(buffer_[0]) >= 0x80 && has(2) && hasUtf16Mark(buffer_);
    utf16Mark_ = buffer_.substr(0, position_ = marked ? 2 : 0);
  }
  const std::size_t unit = utf16Mark_->empty() ? 1 : 2;
  if (std::exchange(afterReturn_, false) && has(unit) && isAt('\n')) position_ += unit;
  if (!has(1)) return std::nullopt;
  std::string line = *utf16Mark_;
  for (; has(unit); position_ += unit) {
    if ((afterReturn_ = isAt('\r')) || isAt('\n')) {
      position_ += unit;
      return line;
    }
    line.append(buffer_, position_, unit);
    if (line.size() > kMaxFileBytes) refuseAsTooLarge("a line of " + path_);
  }
  return line + buffer_.substr(std::exchange(position_, buffer_.size()));
}

}  // namespace konane
