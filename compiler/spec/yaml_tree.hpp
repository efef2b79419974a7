#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "konane/source_text.hpp"

namespace konane {

struct Comment {
  SourceText source;
  bool isInside = false;  // It stands further right than the key before it, where a value would.
};

/// A YAML value with its place in the file.
struct YamlNode {
  enum class Kind : std::uint8_t { Null, Scalar, List, Map };

  Kind kind = Kind::Null;
  Place place;
  std::string text;
  bool folded = false;  // YAML has joined its lines with spaces.
  std::shared_ptr<std::vector<Comment>>
      comments;                 // Those between its key and the next key are shared by both.
  std::vector<YamlNode> items;  // A map has each key, and then its value.

  [[noreturn]] void refuse(const std::string& message) const {
    throw Error(ErrorKind::BadInput, message, place);
  }
};

/// Reads one document. Aliases are expanded. Repeated keys, doubtful escapes and most tags are refused.
YamlNode parseYaml(const std::string& pasted, const std::string& file);

}  // namespace konane
