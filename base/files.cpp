#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <fstream>

#include "base/text.hpp"

namespace konane {
namespace {

namespace fs = std::filesystem;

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

/// Finds the standard stream that the path stands for, as `/dev/stdout` does.
std::optional<int> standardStreamAt(const fs::path& path) {
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    if (isSameFile(path, descriptor)) return descriptor;
  }
  return std::nullopt;
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  // A dangling link is left unresolved, and the rename that writes a file replaces it: nothing escapes.
  const fs::path real = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path), error);
  if (error) failOn("resolve", path, error.value());
  return real.has_filename() ? real : real.parent_path();
}

/// Makes the folder of a file that may be written, and gives the file's real path.
fs::path preparedForWriting(const fs::path& path) {
  requireWritable(path);
  fs::path target = resolved(path);
  std::error_code failed;
  if (fs::create_directories(target.parent_path(), failed); failed) failOn("write", path, failed.value());
  return target;
}

}  // namespace

void failOn(std::string_view action, const fs::path& path, int code) {
  throw Error(ErrorKind::Io,
              fmt::format("cannot {} {}: {}", action, path.string(), std::generic_category().message(code)));
}

void refuseAsTooLarge(const std::string& name) {
  throw Error(LimitKind::Size, fmt::format("{} is larger than {} MB", name, kMaxFileBytes >> 20));
}

std::string readBytes(std::istream& input, const std::string& name) {
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  while (input.read(chunk.data(), chunk.size()) || input.gcount() > 0) {
    bytes.append(chunk.data(), input.gcount());
    if (bytes.size() > kMaxFileBytes) refuseAsTooLarge(name);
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

bool isSameFile(const fs::path& path, int descriptor) {
  struct stat named {};
  struct stat opened {};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

bool isStream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || standardStreamAt(path) ||
         fs::equivalent(path.parent_path(), "/dev/fd", ignored);
}

void appendToStream(const fs::path& path, std::string_view bytes) {
  const auto standard = standardStreamAt(path);
  const int descriptor = standard ? dup(*standard) : open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  if (const int failure = descriptor < 0 ? errno : writeAndClose(descriptor, bytes))
    failOn("write", path, failure);
}

void requireWritable(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status existing = fs::status(path, ignored);
  if (fs::is_directory(existing)) failOn("write", path, EISDIR);
  if (!fs::is_regular_file(existing) || isStream(path)) return;
  // Renaming would replace such a file all the same, and root may write to any file.
  constexpr fs::perms kWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if ((existing.permissions() & kWrite) == fs::perms::none || access(path.c_str(), W_OK) != 0)
    throw Error(ErrorKind::Io, fmt::format("cannot write {}: the file is read-only", path.string()));
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
  const fs::path target = preparedForWriting(path);
  static std::atomic<unsigned> drafts = 0;
  const fs::path draft = target.parent_path() / fmt::format(".konane-{}-{}.tmp", getpid(), drafts++);
  const int descriptor = open(draft.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
  if (descriptor < 0) failOn("write", path, errno);
  int failure = writeAndClose(descriptor, bytes);
  std::error_code failed;
  if (const fs::file_status existing = fs::status(target, failed); fs::exists(existing))
    fs::permissions(draft, existing.permissions(), failed);
  if (failure == 0 && rename(draft.c_str(), target.c_str()) != 0) failure = errno;
  if (failure == 0) return;
  unlink(draft.c_str());
  failOn("write", path, failure);
}

FileLock::FileLock(const fs::path& path) {
  const fs::path target = preparedForWriting(path);
  // Whoever held the lock may have replaced the file, and the lock is then on one that has no name.
  while (true) {
    descriptor_ = open(target.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) failOn("write", path, errno);
    const int failure = flock(descriptor_, LOCK_EX) == 0 ? 0 : errno;
    if (failure == 0 && isSameFile(target, descriptor_)) return;
    close(descriptor_);
    if (failure != 0 && failure != EINTR) failOn("lock", path, failure);
  }
}

FileLock::~FileLock() { close(descriptor_); }

bool staysInside(const fs::path& path, const fs::path& folder) {
  const fs::path inner = resolved(path);
  const fs::path outer = resolved(folder);
  return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

}  // namespace konane
