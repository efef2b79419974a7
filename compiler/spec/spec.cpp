#include "compiler/spec/spec.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "compiler/spec/yaml_tree.hpp"
#include "layout/base/files.hpp"
#include "layout/base/text.hpp"

namespace konane {
namespace {

using Kind = YamlNode::Kind;
using Type = SpecKey::Type;

constexpr auto kKeys = std::to_array<SpecKey>({
    {"game", Type::Text, "A game. Alone, it claims to compile; with a board, to be that board's value"},
    {"name", Type::Text, "For reports, and for {name} in outputs"},
    {"strategy", Type::Text, "carvalho-santos or compact"},
    {"edge-free", Type::Switch, "With compact, no board whose value depends on its edge"},
    {"checkerboard", Type::Switch, "A board that is legal in traditional Konane"},
    {"define", Type::Definitions, "Named games"},
    {"board", Type::Board, "Rows, or {file: NAME} beside the spec"},
    {"gadget", Type::Text,
     "In place of a board: rubber-band N, taps N, turning-point GAME or focal-point GAME"},
    {"pad", Type::Text, "Empty cells to add on each side of the board"},
    {"remove", Type::Texts, "Cells X,Y to empty"},
    {"place", Type::Texts, "Stones to add, as x@X,Y or o@X,Y"},
    {"play", Type::Texts, "Moves X,Y-X,Y to make on the board"},
    {"annotations", Type::Annotations,
     "The layout's gadgets and sub-games, as compile -o FILE.yaml writes them"},
    {"outputs", Type::Texts, "Files to write under --out-dir"},
    {"figure", Type::Figure, "Drawing options"},
    {"panels", Type::Entries, "Entries drawn side by side as one figure"},
    {"games", Type::Entries, "Entries that are each worked on alone"},
});

std::string hyphenated(std::string key) {
  std::ranges::replace(key, '_', '-');
  return key;
}

/// The keys and values of a map, checked against the keys that it may have.
class Fields {
 public:
  Fields(const YamlNode& map, const std::string& what, const std::vector<std::string>& allowed) : map_(map) {
    if (map.kind != Kind::Map)
      map.refuse(fmt::format("{} must be lines of 'key: value', such as '{}: …'", what, allowed.front()));
    for (std::size_t index = 0; index < map.items.size(); index += 2) {
      const YamlNode& key = map.items[index];
      if (std::ranges::count(allowed, hyphenated(key.text)) == 0) {
        key.refuse(fmt::format("unknown key '{}'{}", key.text, suggestion(key.text, allowed)));
      }
      if (map.items[index + 1].kind == Kind::Null) key.refuse(fmt::format("'{}' has no value", key.text));
      if (!values_.emplace(hyphenated(key.text), &map.items[index + 1]).second)
        key.refuse(fmt::format("the key '{}' is given twice", key.text));
    }
  }

  [[nodiscard]] const YamlNode* find(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? nullptr : found->second;
  }
  [[nodiscard]] const YamlNode& require(const std::string& key) const {
    if (find(key) == nullptr) map_.refuse(fmt::format("the key '{}' is missing", key));
    return *find(key);
  }

 private:
  const YamlNode& map_;
  std::map<std::string, const YamlNode*> values_;
};

Written scalarOf(const YamlNode& node, const std::string& key) {
  if (node.kind == Kind::Null) node.refuse(fmt::format("a value is missing under '{}'", key));
  if (node.kind != Kind::Scalar)
    node.refuse(
        fmt::format("YAML reads this as a list or a map, but '{}' takes text; put it in single quotes", key));
  return {node.text, node.place};
}

/// One value, or a list of them.
std::vector<Written> scalarsOf(const YamlNode& node, const std::string& key) {
  if (node.kind != Kind::List) return {scalarOf(node, key)};
  std::vector<Written> values;
  values.reserve(node.items.size());
  for (const YamlNode& item : node.items) values.push_back(scalarOf(item, key));
  return values;
}

const std::vector<YamlNode>& listOf(const YamlNode& node, const std::string& key) {
  if (node.kind != Kind::List || node.items.empty())
    node.refuse(fmt::format("'{}' must be a list of entries, each starting with '- '", key));
  return node.items;
}

Written rowsOf(const YamlNode& node) {
  if (node.folded)
    node.refuse("YAML would fold these lines into one row; write 'board: |' and put the rows under it");
  if (!node.comment.empty() && node.comment.find_first_not_of("#xXoObBwW._| ") == std::string::npos) {
    node.refuse("YAML takes ' #' as the start of a comment; put a row with blocked cells in single quotes");
  }
  return scalarOf(node, "board");
}

class SpecReader {
 public:
  explicit SpecReader(const std::filesystem::path& file) : folder_(file.parent_path()) {
    for (const SpecKey& key : kKeys) keys_.emplace_back(key.name);
  }

  /// Adds the entry, or those under its `games`. `entry` holds what it inherits.
  void read(const YamlNode& node, SpecEntry entry, std::vector<SpecEntry>& entries) const {
    if (node.kind == Kind::Null) node.refuse("there is nothing here; give a 'game' or a 'board'");
    const Fields fields(node, "a spec", keys_);
    entry.place = node.place;
    readInherited(fields, entry);
    const auto forbid = [&](std::initializer_list<const char*> keys, const char* reason) {
      for (const char* key : keys) {
        if (const YamlNode* value = fields.find(key)) value->refuse(fmt::format("'{}' {}", key, reason));
      }
    };
    const YamlNode* games = fields.find("games");
    const YamlNode* panels = fields.find("panels");
    if (games != nullptr || panels != nullptr)
      forbid({"game", "board", "gadget"}, "belongs inside an entry of the list, not beside it");
    if (fields.find("board") == nullptr && fields.find("gadget") == nullptr)
      forbid({"pad", "remove", "place", "play"}, "needs a 'board' or a 'gadget'");
    if (fields.find("board") == nullptr) forbid({"annotations"}, "needs a 'board'");
    if (games != nullptr) {
      forbid({"panels"}, "belongs inside an entry of 'games', not beside it");
      return readList(listOf(*games, "games"), entry, entries);
    }
    if (panels != nullptr) {
      readPanels(*panels, entry);
    } else {
      if (fields.find("board") != nullptr) forbid({"gadget"}, "cannot stand beside 'board'");
      readSubject(fields, entry);
      if (!entry.game && !entry.board && !entry.gadget)
        node.refuse("this entry has no 'game', 'board', 'gadget', 'games' or 'panels'");
    }
    entries.push_back(std::move(entry));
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
    std::erase_if(inherited.figure, [](const FigureSetting& setting) { return !setting.passesToPanels(); });
    readList(listOf(panels, "panels"), inherited, entry.panels);
    for (const SpecEntry& panel : entry.panels) {
      if (!panel.outputs.empty() || !panel.panels.empty())
        throw Error(ErrorKind::BadInput, "a panel has no 'outputs' or 'panels' of its own", panel.place);
    }
  }

  static bool switchOf(const YamlNode& node, const std::string& key) {
    try {
      return readSwitch(scalarOf(node, key).text);
    } catch (const Error& error) {
      node.refuse(error.what());
    }
  }

  static void readInherited(const Fields& fields, SpecEntry& entry) {
    if (const YamlNode* name = fields.find("name")) entry.name = trim(scalarOf(*name, "name").text);
    if (const YamlNode* strategy = fields.find("strategy")) entry.strategy = scalarOf(*strategy, "strategy");
    if (const YamlNode* edgeFree = fields.find("edge-free"))
      entry.edgeFree = switchOf(*edgeFree, "edge-free");
    if (const YamlNode* checkerboard = fields.find("checkerboard"))
      entry.checkerboard = switchOf(*checkerboard, "checkerboard");
    if (const YamlNode* outputs = fields.find("outputs")) entry.outputs = scalarsOf(*outputs, "outputs");
    if (const YamlNode* define = fields.find("define")) {
      if (define->kind != Kind::Map) define->refuse("'define' must be lines of 'name: game'");
      for (std::size_t index = 0; index < define->items.size(); index += 2) {
        const YamlNode& name = define->items[index];
        if (define->items[index + 1].kind == Kind::Null)
          name.refuse(fmt::format("'{}' has no value", name.text));
        entry.definitions[name.text] = scalarOf(define->items[index + 1], name.text);
      }
    }
    if (const YamlNode* figure = fields.find("figure")) readFigure(*figure, entry.figure);
  }

  static void readFigure(const YamlNode& figure, std::vector<FigureSetting>& settings) {
    if (figure.kind != Kind::Map) figure.refuse("'figure' must be lines of 'option: value'");
    for (std::size_t index = 0; index < figure.items.size(); index += 2) {
      const std::string key = hyphenated(figure.items[index].text);
      const YamlNode& value = figure.items[index + 1];
      if (value.kind == Kind::Null) figure.items[index].refuse(fmt::format("'{}' has no value", key));
      const bool takesList =
          key == "arrows" || key == "marks" || key == "labels" || key.starts_with("relabel");
      if (takesList && value.kind == Kind::Map) {
        for (std::size_t item = 0; item < value.items.size(); item += 2) {
          settings.push_back({key,
                              {value.items[item].text + "=" + scalarOf(value.items[item + 1], key).text,
                               value.items[item].place}});
        }
        continue;
      }
      for (Written& written : takesList ? scalarsOf(value, key) : std::vector{scalarOf(value, key)})
        settings.push_back({key, std::move(written)});
    }
  }

  void readSubject(const Fields& fields, SpecEntry& entry) const {
    for (const auto& [key, field] :
         {std::pair("game", &entry.game), std::pair("gadget", &entry.gadget), std::pair("pad", &entry.pad)}) {
      if (const YamlNode* value = fields.find(key)) *field = scalarOf(*value, key);
    }
    for (const auto& [key, field] :
         {std::pair("remove", &entry.removals), std::pair("place", &entry.placements),
          std::pair("play", &entry.moves)}) {
      if (const YamlNode* value = fields.find(key)) *field = scalarsOf(*value, key);
    }
    if (const YamlNode* board = fields.find("board")) entry.board = readBoard(*board);
    if (const YamlNode* annotations = fields.find("annotations"))
      entry.annotations = readAnnotations(*annotations);
  }

  [[nodiscard]] Written readBoard(const YamlNode& node) const {
    if (node.kind == Kind::Scalar) return rowsOf(node);
    if (node.kind == Kind::List) {
      std::vector<std::string> rows;
      rows.reserve(node.items.size());
      for (const YamlNode& row : node.items) rows.push_back(rowsOf(row).text);
      const Place first = node.items.empty() ? node.place : node.items[0].place;
      return {join(rows, "\n"), {first.file, first.line, first.column, {}}};
    }
    const Fields fields(node, "a board", {"file"});
    const Written name = scalarOf(fields.require("file"), "file");
    const std::filesystem::path path = folder_ / name.text;
    try {
      if (!staysInside(path, folder_))
        throw Error(ErrorKind::BadInput,
                    fmt::format("the board file '{}' lies outside the spec's folder", name.text));
      // A pipe or a device could keep a stranger's spec reading for ever.
      if (std::error_code ignored; std::filesystem::is_other(path, ignored))
        throw Error(ErrorKind::BadInput, fmt::format("'{}' is not a plain file", name.text));
      return {readTextFile(path), {path.string(), 1, 1, {}}};
    } catch (const Error& error) {
      throw placedWithin(error, name.place);
    }
  }

  static FrozenAnnotations readAnnotations(const YamlNode& node) {
    const Fields fields(node, "'annotations'", {"gadgets", "subgames"});
    FrozenAnnotations annotations{rowsOf(fields.require("gadgets")), {}};
    for (const YamlNode& item : listOf(fields.require("subgames"), "subgames")) {
      const Fields subgame(item, "a sub-game",
                           {"game", "parent", "mover", "focal-point", "region", "exchange"});
      const auto field = [&](const char* key) { return scalarOf(subgame.require(key), key); };
      const bool isWhole = annotations.subgames.empty();
      const auto ofOption = [&](const char* key) { return isWhole ? Written() : field(key); };
      annotations.subgames.push_back({ofOption("parent"), ofOption("mover"), field("game"),
                                      field("focal-point"), field("region"), ofOption("exchange")});
    }
    return annotations;
  }

  std::filesystem::path folder_;
  std::vector<std::string> keys_;
};

}  // namespace

std::span<const SpecKey> specKeys() { return kKeys; }

bool isSpecFile(const std::filesystem::path& file) {
  const std::string extension = lowercase(file.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

std::vector<SpecEntry> parseSpec(const std::string& text, const std::filesystem::path& file) {
  SpecEntry top;
  top.name = file.stem().string();
  std::vector<SpecEntry> entries;
  SpecReader(file).read(parseYaml(text, file.string()), top, entries);
  return entries;
}

}  // namespace konane
