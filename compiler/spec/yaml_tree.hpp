#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "konane/error.hpp"

namespace konane {

/// A YAML value with its place in the file, and none of the features that could change what a game says.
struct YamlNode {
  enum class Kind : std::uint8_t { Null, Scalar, List, Map };

  Kind kind = Kind::Null;
  Place place;
  std::string text;
  bool folded = false;          // YAML has joined its lines with spaces.
  std::string comment;          // YAML cut this off after a plain scalar.
  std::vector<YamlNode> items;  // A map has each key, and then its value.

  [[noreturn]] void refuse(const std::string& message) const {
    throw Error(ErrorKind::BadInput, message, place);
  }
};

/// Reads one document. Refuses anchors, aliases, tags, repeated keys and doubtful escapes.
YamlNode parseYaml(const std::string& pasted, const std::string& file);

}  // namespace konane
