#include "compiler/spec/spec_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/counts.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace konane {
namespace {

using Kind = YamlNode::Kind;
using Shape = SpecKey::Shape;

template <auto Field>
void readText(const KeyValue& value, SpecEntry& entry) {
  entry.*Field = scalarOf(value.node, value.key);
}

template <auto Field>
void readTexts(const KeyValue& value, SpecEntry& entry) {
  entry.*Field = scalarsOf(value.node, value.key);
}

template <auto Field>
void readSwitch(const KeyValue& value, SpecEntry& entry) {
  entry.*Field = interpret(scalarOf(value.node, value.key), [&](const std::string& text) {
    return Setting{value.key, Setting::Kind::Switch}.read(text).isOn();
  });
}

void readEffort(const KeyValue& value, SpecEntry& entry) {
  entry.effort = interpret(scalarOf(value.node, value.key),
                           [](const std::string& text) { return kEffort.read(text).number; });
}

void readName(const KeyValue& value, SpecEntry& entry) {
  entry.name = trim(scalarOf(value.node, value.key).text);
}

void readDefinitions(const KeyValue& value, SpecEntry& entry) {
  const std::vector<YamlNode>& items = value.node.items;
  if (value.node.kind != Kind::Map) value.node.refuse("'define' must be lines of 'name: game'");
  for (std::size_t index = 0; index < items.size(); index += 2) {
    const YamlNode& name = items[index];
    if (items[index + 1].kind == Kind::Null) name.refuse(fmt::format("'{}' has no value", name.text));
    entry.definitions[name.text] = scalarOf(items[index + 1], name.text);
  }
}

void readRanges(const KeyValue& value, SpecEntry& entry) {
  const std::vector<YamlNode>& items = value.node.items;
  if (value.node.kind != Kind::Map)
    value.node.refuse("'for' gives each letter a range, as in 'for: {n: 1..30}'");
  for (std::size_t index = 0; index < items.size(); index += 2)
    entry.ranges.push_back({items[index].text, scalarOf(items[index + 1], items[index].text)});
}

/// A list may also be written as a map, whose pairs stand for the items `KEY=VALUE`.
std::vector<SourceText> itemsOf(const YamlNode& node, std::string_view key) {
  if (node.kind != Kind::Map) return scalarsOf(node, key);
  std::vector<SourceText> items;
  for (std::size_t index = 0; index < node.items.size(); index += 2) {
    items.push_back(
        {node.items[index].text + "=" + scalarOf(node.items[index + 1], key).text, node.items[index].place});
  }
  return items;
}

void readFigure(const KeyValue& value, SpecEntry& entry) {
  std::vector<std::string> names;
  for (const Setting& setting : value.vocabulary.figureSettings) names.emplace_back(setting.name);
  const Fields fields(value.node, "'figure'", names, "figure option");
  for (const Setting& setting : value.vocabulary.figureSettings) {
    const YamlNode* node = fields.find(setting.name);
    if (node == nullptr) continue;
    const bool isList = setting.kind == Setting::Kind::List;
    for (SourceText& item :
         isList ? itemsOf(*node, setting.name) : std::vector{scalarOf(*node, setting.name)})
      entry.figure.push_back({std::string(setting.name), std::move(item)});
  }
}

SourceText rowsOf(const YamlNode& node) {
  if (node.folded)
    node.refuse("YAML would fold these lines into one row; write 'board: |' and put the rows under it");

  return scalarOf(node, "board");
}

std::string joinedCells(const YamlNode& row) {
  std::string text = "|";
  for (const SourceText& cell : scalarsOf(row, "board")) text += cell.text + "|";
  return text;
}

/// A map such as `{black: B}` stands for the text `black=B`.
void readSymbols(const KeyValue& value, SpecEntry& entry) {
  entry.symbols = {"", value.node.place};
  for (const SourceText& pair : itemsOf(value.node, value.key))
    entry.symbols->text +=
        (pair.text.ends_with("= ") ? pair.text.substr(0, pair.text.size() - 1) + "space" : pair.text) + " ";
}

bool isLaidOut(const SpecEntry& entry) { return !entry.board && !entry.gadget; }
bool isSearchedFor(const SpecEntry& entry) {
  return isLaidOut(entry) && entry.game && (!entry.strategy || entry.strategy->text == "compact");
}
bool hasClaim(const SpecEntry& entry) { return entry.game || (entry.claim && !isLaidOut(entry)); }
bool isGiven(const SpecEntry& entry) { return !isLaidOut(entry); }
bool hasRows(const SpecEntry& entry) {
  return entry.board || (entry.gadget && (!entry.gadgets.empty() || !entry.placements.empty()));
}

SourceText boardFile(const std::string& name, const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / name;
  if (!staysInside(path, folder))
    refuse(fmt::format("the board file '{}' lies outside the spec's folder", name));
  // A pipe or a device could keep a stranger's spec reading for ever.
  if (std::error_code ignored; std::filesystem::is_other(path, ignored))
    refuse(fmt::format("'{}' is not a plain file", name));
  return {readTextFile(path), {path.string(), 1, 1, {}}};
}

void readBoard(const KeyValue& value, SpecEntry& entry) {
  const YamlNode& node = value.node;
  if (node.comments && node.kind != Kind::Map) entry.boardComments = *node.comments;
  if (node.kind == Kind::Scalar) {
    entry.board = rowsOf(node);
  } else if (node.kind == Kind::List) {
    std::vector<std::string> rows;
    rows.reserve(node.items.size());
    for (const YamlNode& row : node.items)
      rows.push_back(row.kind == Kind::List ? joinedCells(row) : rowsOf(row).text);
    const Place first = node.items.empty() ? node.place : node.items[0].place;
    entry.board = {join(rows, "\n"), {first.file, first.line, first.column, {}}};
  } else {
    entry.board = interpret(scalarOf(Fields(node, "a board", {"file"}).require("file"), "file"),
                            [&](const std::string& name) { return boardFile(name, value.folder); });
  }
}

/// A key such as `comb n` or `comb(a, b)` has the gadget's name, and then its letters.
void readGadgets(const KeyValue& value, SpecEntry& entry) {
  const std::vector<YamlNode>& items = value.node.items;
  if (value.node.kind != Kind::Map) value.node.refuse("'gadgets' must be lines of 'name: board'");
  std::set<std::string> names;
  for (std::size_t index = 0; index < items.size(); index += 2) {
    const YamlNode& key = items[index];
    const auto [name, arguments] = splitGadgetCall(key.text);
    if (name.find_first_not_of("xobwXOBW_-") == std::string::npos)
      key.refuse(
          fmt::format("'{}' cannot name a gadget: a name is a word with some letter other than x, o, b and "
                      "w, which are stones",
                      key.text));
    if (!names.insert(name).second) key.refuse(fmt::format("the gadget '{}' is given twice", name));
    OwnGadget gadget;
    for (const std::string& letter : arguments) {
      if (!canNameCount(letter) || gadget.parameters.find(letter) != std::string::npos)
        key.refuse(
            "a gadget's name may be followed by different letters, as in 'comb a, b', but not by x, o or v");
      gadget.parameters += letter;
    }
    SpecEntry rows;
    readBoard({name, items[index + 1], value.folder, value.vocabulary}, rows);
    gadget.board = rows.board.value();
    gadget.comments = rows.boardComments;
    entry.gadgets[name] = std::move(gadget);
  }
}

void readAnnotations(const KeyValue& value, SpecEntry& entry) {
  const Fields fields(value.node, "'annotations'", {"version", "gadgets", "owners", "colours", "subgames"});
  FrozenAnnotations annotations{rowsOf(fields.require("gadgets")), {}};
  for (const YamlNode& item : listOf(fields.require("subgames"), "subgames")) {
    const Fields subgame(item, "a sub-game", {kSubgameKeys.begin(), kSubgameKeys.end()});
    const auto field = [&](const char* key) { return scalarOf(subgame.require(key), key); };
    const bool isWhole = annotations.subgames.empty();
    if (isWhole && item.items.size() > 2 * kKeysOfWholeGame)
      entry.notes.emplace_back(
          "'parent', 'mover' and 'exchange' have no effect on the first sub-game, which is the whole game");
    const auto ofOption = [&](const char* key) { return isWhole ? SourceText() : field(key); };
    annotations.subgames.push_back({ofOption("parent"), ofOption("mover"), field("game"),
                                    field("focal-point"), field("region"), ofOption("exchange")});
  }
  if (const YamlNode* version = fields.find("version")) {
    annotations.version = interpret(scalarOf(*version, "version"), [](const std::string& text) {
      return kAnnotationsVersion.read(text).number;
    });
  }
  if (const YamlNode* owners = fields.find("owners")) annotations.owners = scalarOf(*owners, "owners");
  if (const YamlNode* colours = fields.find("colours")) annotations.colours = scalarOf(*colours, "colours");
  entry.annotations = std::move(annotations);
}

}  // namespace

std::span<const SpecKey> specKeys() {
  // clang-format off
  static const std::vector<SpecKey> keys{
      {.name = "game", .shape = Shape::Text,
       .help = "A game. Alone, it claims to compile; with a board, to be that board's value",
       .read = readText<&SpecEntry::game>, .isSubject = true, .excludes = {"games", "panels"}},
      {.name = "claim", .shape = Shape::Text, .help = "A comparison of the board or of a game, as in board > ^",
       .read = readText<&SpecEntry::claim>, .isSubject = true, .excludes = {"games", "panels", "game"}},
      {.name = "for", .shape = Shape::Names, .help = "Letters with ranges, as in n: 1..30; each value makes an entry",
       .read = readRanges},
      {.name = "name", .shape = Shape::Text, .help = "For reports, and for {name} in outputs",
       .read = readName},
      {.name = "strategy", .shape = Shape::Strategy, .help = "How to lay the game out",
       .read = readText<&SpecEntry::strategy>, .affects = isLaidOut, .idleReason = "every board is given"},
      {.name = "effort", .shape = Shape::Effort, .help = "Rounds of further search for a smaller board",
       .read = readEffort, .affects = isSearchedFor, .idleReason = "no game is laid out by the strategy compact"},
      {.name = "edge-free", .shape = Shape::Switch, .help = "The board keeps its value however it is padded",
       .read = readSwitch<&SpecEntry::edgeFree>, .affects = hasClaim, .idleReason = "no game is claimed"},
      {.name = "checkerboard", .shape = Shape::Switch, .help = "The board is legal in traditional Konane",
       .read = readSwitch<&SpecEntry::checkerboard>, .affects = hasClaim, .idleReason = "no game is claimed"},
      {.name = "define", .shape = Shape::Names, .help = "Named games",
       .read = readDefinitions},
      {.name = "board", .shape = Shape::Board, .help = "Rows, parts such as xo@2,0, or {file: NAME} beside the spec",
       .read = readBoard, .isSubject = true, .excludes = {"games", "panels"}},
      {.name = "symbols", .shape = Shape::Symbols, .help = "How cells are written, as in black=B white=W empty=O",
       .read = readSymbols, .affects = hasRows, .idleReason = "no board is given"},
      {.name = "gadget", .shape = Shape::Text,
       .help = "In place of a board: a gadget of konane's, as in stairs 3, or one under 'gadgets'",
       .read = readText<&SpecEntry::gadget>, .isSubject = true, .excludes = {"games", "panels", "board"}},
      {.name = "gadgets", .shape = Shape::Boards, .help = "Named boards, which may have letters, as in comb n: .x(o.)^n",
       .read = readGadgets, .affects = isGiven, .idleReason = "no board is given"},
      {.name = "pad", .shape = Shape::Margin, .help = "Empty cells to add on each side of the board",
       .read = readText<&SpecEntry::pad>, .needsOneOf = {"board", "gadget"}},
      {.name = "remove", .shape = Shape::Texts, .help = "Cells X,Y to empty",
       .read = readTexts<&SpecEntry::removals>, .needsOneOf = {"board", "gadget"}},
      {.name = "place", .shape = Shape::Texts, .help = "Stones to add, as x@X,Y, or other parts",
       .read = readTexts<&SpecEntry::placements>, .needsOneOf = {"board", "gadget"}},
      {.name = "play", .shape = Shape::Texts, .help = "Moves X,Y-X,Y to make on the board",
       .read = readTexts<&SpecEntry::moves>, .needsOneOf = {"board", "gadget"}},
      {.name = "annotations", .shape = Shape::Annotations,
       .help = "The layout's gadgets and sub-games, as compile -o FILE.yaml writes them",
       .read = readAnnotations, .needsOneOf = {"board"}},
      {.name = "outputs", .shape = Shape::Texts, .help = "Files to write under --out-dir",
       .read = readTexts<&SpecEntry::outputs>},
      {.name = "figure", .shape = Shape::Figure, .help = "Drawing options",
       .read = readFigure},
      {.name = "panels", .shape = Shape::Panels, .help = "Entries drawn side by side as one figure",
       .isSubject = true, .excludes = {"games"}},
      {.name = "games", .shape = Shape::Entries, .help = "Entries that are each worked on alone",
       .isSubject = true},
  };
  // clang-format on
  return keys;
}

}  // namespace konane
