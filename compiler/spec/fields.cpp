#include "compiler/spec/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace konane {

using Kind = YamlNode::Kind;

std::string hyphenated(std::string key) {
  std::ranges::replace(key, '_', '-');
  return key;
}

Fields::Fields(const YamlNode& map, const std::string& what, const std::vector<std::string>& allowed,
               std::string_view noun)
    : map_(map) {
  if (map.kind != Kind::Map)
    map.refuse(fmt::format("{} must be lines of 'key: value', such as '{}: …'", what, allowed.front()));
  for (std::size_t index = 0; index < map.items.size(); index += 2) {
    const YamlNode& key = map.items[index];
    if (std::ranges::count(allowed, hyphenated(key.text)) == 0)
      key.refuse(fmt::format("unknown {} '{}'{}", noun, key.text, suggestion(key.text, allowed)));
    if (map.items[index + 1].kind == Kind::Null) {
      const bool isCommented = key.comments && !key.comments->empty() && key.comments->front().isInside;
      key.refuse(fmt::format(
          "'{}' has no value{}", key.text,
          isCommented ? fmt::format("; YAML takes '{}' for a comment", key.comments->front().source.text)
                      : ""));
    }
    if (!values_.emplace(hyphenated(key.text), &map.items[index + 1]).second)
      key.refuse(fmt::format("the key '{}' is given twice", key.text));
  }
}

const YamlNode* Fields::find(std::string_view key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? nullptr : found->second;
}

const YamlNode& Fields::require(std::string_view key) const {
  if (find(key) == nullptr) map_.refuse(fmt::format("the key '{}' is missing", key));
  return *find(key);
}

SourceText scalarOf(const YamlNode& node, std::string_view key) {
  if (node.kind == Kind::Null)
    node.refuse(fmt::format("a value is missing under '{}'; one that starts with '#' needs quotes", key));
  if (node.kind != Kind::Scalar)
    node.refuse(
        fmt::format("YAML reads this as a list or a map, but '{}' takes text; put it in single quotes", key));
  return {node.text, node.place};
}

std::vector<SourceText> scalarsOf(const YamlNode& node, std::string_view key) {
  if (node.kind != Kind::List) return {scalarOf(node, key)};
  std::vector<SourceText> values;
  values.reserve(node.items.size());
  for (const YamlNode& item : node.items) values.push_back(scalarOf(item, key));
  return values;
}

const std::vector<YamlNode>& listOf(const YamlNode& node, std::string_view key) {
  if (node.kind != Kind::List || node.items.empty())
    node.refuse(fmt::format("'{}' must be a list of entries, each starting with '- '", key));
  return node.items;
}

}  // namespace konane
