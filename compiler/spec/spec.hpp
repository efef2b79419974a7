#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "base/setting.hpp"
#include "compiler/spec/yaml_tree.hpp"

namespace konane {

/// One key under `figure`, or one item of such a key's list.
struct FigureSetting {
  std::string key;
  SourceText value;
};

/// What `compile -o FILE.yaml` records of a layout.
struct FrozenAnnotations {
  struct Subgame {
    SourceText parent, mover, game, focalPoint, region, exchange;
  };
  SourceText gadgets;
  std::vector<Subgame> subgames;
  int version = 1;
  std::optional<SourceText> owners;
  std::optional<SourceText> colours;
};

/// A letter, and the whole numbers that it runs through.
struct Range {
  std::string name;
  SourceText values;
};

/// A board with a name, which `gadget` and the parts of other boards can use.
struct OwnGadget {
  std::string parameters;  // These are its letters, in order.
  SourceText board;
  std::vector<Comment> comments;
};

/// One game or board to work on, with all that it inherits from the entries around it.
struct SpecEntry {
  std::string name;
  Place place;
  std::optional<SourceText> game;
  std::optional<SourceText> claim;
  std::vector<Range> ranges;  // The entries that `parseSpec` gives have none left.
  Definitions definitions;
  std::optional<SourceText> strategy;
  int effort = 0;
  bool edgeFree = false;
  bool checkerboard = false;

  std::optional<SourceText> board;
  std::optional<SourceText> symbols;
  std::vector<Comment> boardComments;  // One of these may be a row that YAML took for a comment.
  std::optional<SourceText> gadget;
  std::map<std::string, OwnGadget> gadgets;
  std::optional<SourceText> pad;
  std::vector<SourceText> removals, placements, moves;
  std::optional<FrozenAnnotations> annotations;

  std::vector<SourceText> outputs;
  std::vector<FigureSetting> figure;
  std::vector<SpecEntry> panels;
  std::vector<std::string> notes;  // These name the keys that have no effect.

  /// Gives the panels, or else the entry itself.
  [[nodiscard]] std::span<const SpecEntry> parts() const {
    return panels.empty() ? std::span(this, 1) : panels;
  }
};

/// The words of a spec that other folders define, each in a table of its own.
struct Vocabulary {
  std::vector<Setting> figureSettings;
  std::vector<std::string> strategies;
  std::string strategyHelp;
  std::string gadgetHelp;  // This has a line for each gadget.
};

/// Gives the reason if the key, or the flag of the same name, has an effect on none of the entries.
std::optional<std::string> whyKeyIsIdle(std::string_view key, std::span<const SpecEntry> entries);

/// Lists the entries, each followed by its panels, under names that tell them apart. The second that is
/// called `NAME` is listed as `NAME#2`.
std::vector<std::pair<std::string, SpecEntry>> byDistinctNames(std::span<const SpecEntry> entries);

/// Splits `band 5, n+1` or `band(5, n+1)` into the name and what follows it, cut at the commas.
std::pair<std::string, std::vector<std::string>> splitGadgetCall(std::string_view text);

bool isSpecFile(const std::filesystem::path& file);

/// Gives the entries of a spec in order. `file` names the spec in errors, and its folder holds the board
/// files.
std::vector<SpecEntry> parseSpec(const std::string& text, const std::filesystem::path& file,
                                 const Vocabulary& vocabulary);

}  // namespace konane
