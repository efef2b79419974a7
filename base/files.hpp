#pragma once

#include <filesystem>
#include <istream>
#include <string>
#include <string_view>

namespace konane {

/// This holds the largest board, and stops a device such as /dev/zero from filling the memory.
inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;
[[noreturn]] void refuseAsTooLarge(const std::string& name);
/// Throws "cannot ACTION PATH", with the reason that the errno `code` gives.
[[noreturn]] void failOn(std::string_view action, const std::filesystem::path& path, int code);

std::string readBytes(std::istream& input, const std::string& name);
std::string readFileBytes(const std::filesystem::path& path);

/// Decodes a file's bytes by `normalizeText`, and names the file in any error.
std::string decodeFile(std::string_view bytes, const std::string& name);
std::string readTextFile(const std::filesystem::path& path);

bool isSameFile(const std::filesystem::path& path, int descriptor);

/// Says whether the path is a pipe, a device or an open descriptor, none of which may be replaced.
bool isStream(const std::filesystem::path& path);
void appendToStream(const std::filesystem::path& path, std::string_view bytes);

/// Throws if the path is a folder or a read-only file.
void requireWritable(const std::filesystem::path& path);
/// Replaces the file whole or not at all, and makes its folder if need be.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Keeps other processes and threads that take this lock waiting, so that a file can be read, changed and
/// replaced as one step. It makes an empty file if there is none.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  int descriptor_ = -1;
};

/// Says whether `path` lies under `folder` once links and `..` are resolved. Neither need exist.
bool staysInside(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace konane
