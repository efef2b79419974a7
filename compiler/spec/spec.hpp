#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "konane/error.hpp"

namespace konane {

/// Text that is not interpreted yet, and where it came from.
struct Written {
  std::string text;
  Place place;
};

struct FigureSetting {
  std::string key;
  Written value;

  /// A title or a caption belongs to the whole figure.
  [[nodiscard]] bool passesToPanels() const {
    return !key.starts_with("title") && !key.starts_with("caption");
  }
};

/// What `compile -o FILE.yaml` records of a layout.
struct FrozenAnnotations {
  struct Subgame {
    Written parent, mover, game, focalPoint, region, exchange;
  };
  Written gadgets;
  std::vector<Subgame> subgames;
};

/// One game or board to work on, with all that it inherits from the entries around it.
struct SpecEntry {
  std::string name;
  Place place;
  std::optional<Written> game;
  std::map<std::string, Written> definitions;
  std::optional<Written> strategy;
  bool edgeFree = false;
  bool checkerboard = false;

  std::optional<Written> board;
  std::optional<Written> gadget;
  std::optional<Written> pad;
  std::vector<Written> removals, placements, moves;
  std::optional<FrozenAnnotations> annotations;

  std::vector<Written> outputs;
  std::vector<FigureSetting> figure;
  std::vector<SpecEntry> panels;
};

struct SpecKey {
  enum class Type : std::uint8_t { Text, Switch, Texts, Board, Definitions, Figure, Entries, Annotations };
  std::string_view name;
  Type type;
  std::string_view help;
};
std::span<const SpecKey> specKeys();

bool isSpecFile(const std::filesystem::path& file);

/// The entries of a spec, in order. `file` names it in errors and gives the folder for board files.
std::vector<SpecEntry> parseSpec(const std::string& text, const std::filesystem::path& file);

}  // namespace konane
