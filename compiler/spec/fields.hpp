#pragma once

#include "compiler/spec/yaml_tree.hpp"
#include "konane/source_text.hpp"

// These take YAML nodes apart, and refuse a node that has the wrong shape.
namespace konane {

/// A key may be written with underscores in place of its hyphens.
std::string hyphenated(std::string key);

/// The values of a map, once its keys have been checked against those that it may have.
class Fields {
 public:
  /// `what` names the map in errors, and `noun` its keys.
  Fields(const YamlNode& map, const std::string& what, const std::vector<std::string>& allowed,
         std::string_view noun = "key");

  /// Gives null if the key is absent.
  [[nodiscard]] const YamlNode* find(std::string_view key) const;
  [[nodiscard]] const YamlNode& require(std::string_view key) const;

 private:
  const YamlNode& map_;
  std::map<std::string, const YamlNode*, std::less<>> values_;
};

SourceText scalarOf(const YamlNode& node, std::string_view key);
/// Reads one value, or a list of them.
std::vector<SourceText> scalarsOf(const YamlNode& node, std::string_view key);
/// Reads a list that is not empty.
const std::vector<YamlNode>& listOf(const YamlNode& node, std::string_view key);

}  // namespace konane
