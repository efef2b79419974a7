// A spec is a tree of entries. Each entry starts as a copy of the one around it and then reads its own keys,
// which is all that inheritance takes: a key that names a subject may not stand beside a list of entries.
#include "compiler/spec/spec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/counts.hpp"
#include "base/text.hpp"
#include "compiler/spec/ranges.hpp"
#include "compiler/spec/spec_keys.hpp"

namespace konane {
namespace {

/// Gives "'a', 'b' or 'c'".
std::string eitherOf(const std::vector<std::string_view>& keys) {
  std::string text;
  for (const std::string_view& key : keys)
    text += fmt::format("{}'{}'", text.empty() ? "" : &key == &keys.back() ? " or " : ", ", key);
  return text;
}

void checkCompany(const SpecKey& key, const Fields& fields) {
  const YamlNode& value = fields.require(key.name);
  const auto isGiven = [&](std::string_view other) { return fields.find(other) != nullptr; };
  if (const auto other = std::ranges::find_if(key.excludes, isGiven); other != key.excludes.end()) {
    value.refuse(*other == "games" || *other == "panels"
                     ? fmt::format("'{}' belongs inside an entry of the list, not beside it", key.name)
                     : fmt::format("'{}' cannot stand beside '{}'", key.name, *other));
  }
  if (!key.needsOneOf.empty() && std::ranges::none_of(key.needsOneOf, isGiven))
    value.refuse(fmt::format("'{}' needs a {}", key.name, eitherOf(key.needsOneOf)));
}

class SpecReader {
 public:
  SpecReader(const std::filesystem::path& file, const Vocabulary& vocabulary)
      : folder_(file.parent_path()), vocabulary_(vocabulary) {
    for (const SpecKey& key : specKeys()) {
      names_.emplace_back(key.name);
      if (key.isSubject) subjects_.push_back(key.name);
    }
  }

  /// Adds the entry, or those under its `games`. `entry` holds what it inherits.
  void read(const YamlNode& node, SpecEntry entry, std::vector<SpecEntry>& entries) const {
    if (node.kind == YamlNode::Kind::Null) node.refuse("there is nothing here; give a 'game' or a 'board'");
    const Fields fields(node, "a spec", names_);
    entry.place = node.place;
    for (const SpecKey& key : specKeys()) {
      const YamlNode* value = fields.find(key.name);
      if (value == nullptr) continue;
      checkCompany(key, fields);
      if (key.read != nullptr) key.read({key.name, *value, folder_, vocabulary_}, entry);
    }
    if (std::ranges::none_of(subjects_, [&](std::string_view key) { return fields.find(key) != nullptr; }))
      node.refuse("this entry has no " + eitherOf(subjects_));
    const std::size_t first = entries.size();
    if (const YamlNode* games = fields.find("games")) {
      readList(listOf(*games, "games"), entry, entries);
    } else if (const YamlNode* panels = fields.find("panels")) {
      readPanels(*panels, entry);
      entries.push_back(std::move(entry));
    } else {
      std::ranges::move(instancesOf(std::move(entry)), std::back_inserter(entries));
    }
    for (const SpecKey& key : specKeys()) {
      const YamlNode* value = fields.find(key.name);
      const auto reason =
          value == nullptr ? std::nullopt : whyKeyIsIdle(key.name, std::span(entries).subspan(first));
      if (!reason) continue;
      SpecEntry& holder = entries[first].panels.empty() ? entries[first] : entries[first].panels[0];
      holder.notes.push_back(fmt::format("{}:{}: '{}' has no effect: {}", value->place.file,
                                         value->place.line, key.name, *reason));
    }
  }

 private:
  void readList(const std::vector<YamlNode>& nodes, const SpecEntry& parent,
                std::vector<SpecEntry>& entries) const {
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      SpecEntry child = parent;
      child.name += fmt::format("-{}", index + 1);
      read(nodes[index], std::move(child), entries);
    }
  }

  void readPanels(const YamlNode& panels, SpecEntry& entry) const {
    SpecEntry inherited = entry;
    inherited.outputs.clear();
    entry.ranges.clear();
    std::erase_if(inherited.figure,
                  [](const FigureSetting& setting) { return !passesToPanels(setting.key); });
    readList(listOf(panels, "panels"), inherited, entry.panels);
    for (const SpecEntry& panel : entry.panels) {
      if (!panel.outputs.empty() || !panel.panels.empty())
        refuse("a panel has no 'outputs' or 'panels' of its own", panel.place);
    }
  }

  std::filesystem::path folder_;
  const Vocabulary& vocabulary_;
  std::vector<std::string> names_;
  std::vector<std::string_view> subjects_;
};

}  // namespace

std::optional<std::string> whyKeyIsIdle(std::string_view key, std::span<const SpecEntry> entries) {
  const SpecKey& row = *std::ranges::find(specKeys(), key, &SpecKey::name);
  const auto isAffected = [&](const SpecEntry& entry) {
    return std::ranges::any_of(entry.parts(), row.affects);
  };
  if (row.affects == nullptr || std::ranges::any_of(entries, isAffected)) return std::nullopt;
  return std::string(row.idleReason);
}

std::vector<std::pair<std::string, SpecEntry>> byDistinctNames(std::span<const SpecEntry> entries) {
  std::vector<std::pair<std::string, SpecEntry>> named;
  std::map<std::string, int> counts;
  const auto add = [&](const SpecEntry& entry) {
    const int count = ++counts[entry.name];
    named.emplace_back(count == 1 ? entry.name : entry.name + "#" + std::to_string(count), entry);
  };
  for (const SpecEntry& entry : entries) {
    add(entry);
    std::ranges::for_each(entry.panels, add);
  }
  return named;
}

std::pair<std::string, std::vector<std::string>> splitGadgetCall(std::string_view text) {
  text = trim(text);
  const auto isOfName = [](unsigned char sign) {
    return std::isalnum(sign) != 0 || sign == '-' || sign == '_';
  };
  const std::string name(text.begin(), std::ranges::find_if_not(text, isOfName));
  const std::string_view rest = trim(text.substr(name.size()));
  if (rest.empty()) return {name, {}};
  std::vector<std::string_view> parts = splitOutsideBrackets(rest, ',');
  // One pair of brackets may stand around all the arguments.
  if (rest.starts_with('(') && splitOutsideBrackets(rest, ')').front().size() + 1 == rest.size())
    parts = splitOutsideBrackets(rest.substr(1, rest.size() - 2), ',');
  std::vector<std::string> arguments;
  arguments.reserve(parts.size());
  for (const std::string_view part : parts) arguments.emplace_back(trim(part));
  return {name, arguments};
}

bool isSpecFile(const std::filesystem::path& file) {
  const std::string extension = lowercase(file.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

std::vector<SpecEntry> parseSpec(const std::string& text, const std::filesystem::path& file,
                                 const Vocabulary& vocabulary) {
  SpecEntry top;
  top.name = file.stem().string();
  std::vector<SpecEntry> entries;
  SpecReader(file, vocabulary).read(parseYaml(text, file.string()), top, entries);
  return entries;
}

}  // namespace konane
