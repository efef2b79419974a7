#pragma once

#include <filesystem>
#include <istream>
#include <string>
#include <string_view>

namespace konane {

std::string readBytes(std::istream& input, const std::string& name);
std::string readFileBytes(const std::filesystem::path& path);

/// Decodes a file's bytes by `normalizeText`, and names the file in any error.
std::string decodeFile(std::string_view bytes, const std::string& name);
std::string readTextFile(const std::filesystem::path& path);

/// Replaces the file whole or not at all. Its folder must exist.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Says whether `path` lies under `folder` once links and `..` are resolved. Neither need exist.
bool staysInside(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace konane
