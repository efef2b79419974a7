#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "base/text.hpp"

namespace konane {
namespace {

namespace fs = std::filesystem;

// This holds the largest board, and stops a device such as /dev/zero from filling the memory.
constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

[[noreturn]] void failOn(std::string_view action, const fs::path& path, int code) {
  throw Error(ErrorKind::Io,
              fmt::format("cannot {} {}: {}", action, path.string(), std::generic_category().message(code)));
}

/// Closes the descriptor, and returns the errno of the first step that failed, or 0.
int writeAndClose(int descriptor, std::string_view bytes) {
  int failure = 0;
  while (!bytes.empty() && failure == 0) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      failure = errno;
    }
  }
  if (close(descriptor) != 0 && failure == 0) failure = errno;
  return failure;
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  // A dangling link is left unresolved, and the rename that writes a file replaces it: nothing escapes.
  const fs::path real = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path), error);
  if (error) failOn("resolve", path, error.value());
  return real.has_filename() ? real : real.parent_path();
}

}  // namespace

std::string readBytes(std::istream& input, const std::string& name) {
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  while (input.read(chunk.data(), chunk.size()) || input.gcount() > 0) {
    bytes.append(chunk.data(), input.gcount());
    if (bytes.size() > kMaxFileBytes) throw Error(LimitKind::Size, name + " is larger than 256 MB");
  }
  if (input.bad()) failOn("read", name, EIO);
  return bytes;
}

std::string decodeFile(std::string_view bytes, const std::string& name) {
  try {
    return normalizeText(bytes);
  } catch (const Error& error) {
    Place place = error.place();
    place.file = name;
    throw restated(error, error.what(), place);
  }
}

std::string readTextFile(const fs::path& path) { return decodeFile(readFileBytes(path), path.string()); }

std::string readFileBytes(const fs::path& path) {
  if (std::error_code ignored; fs::is_directory(path, ignored)) failOn("read", path, EISDIR);
  std::ifstream input(path, std::ios::binary);
  if (!input) failOn("read", path, errno);
  return readBytes(input, path.string());
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
  const fs::path target = resolved(path);
  std::error_code ignored;
  const fs::file_status existing = fs::status(target, ignored);
  // A device or a pipe cannot be replaced by renaming.
  const bool inPlace = fs::exists(existing) && !fs::is_regular_file(existing);
  const fs::path draft = inPlace ? target : target.parent_path() / fmt::format(".konane-{}.tmp", gettid());
  const int descriptor = open(draft.c_str(), O_WRONLY | O_CLOEXEC | (inPlace ? 0 : O_CREAT | O_EXCL), 0666);
  if (descriptor < 0) failOn("write", path, errno);
  int failure = writeAndClose(descriptor, bytes);
  if (!inPlace) {
    if (fs::exists(existing)) fs::permissions(draft, existing.permissions(), ignored);
    if (failure == 0 && rename(draft.c_str(), target.c_str()) != 0) failure = errno;
    if (failure != 0) unlink(draft.c_str());
  }
  if (failure != 0) failOn("write", path, failure);
}

bool staysInside(const fs::path& path, const fs::path& folder) {
  const fs::path inner = resolved(path);
  const fs::path outer = resolved(folder);
  return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

}  // namespace konane
