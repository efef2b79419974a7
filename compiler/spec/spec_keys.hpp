#pragma once

#include <span>

#include "compiler/spec/fields.hpp"
#include "compiler/spec/spec.hpp"

namespace konane {

/// A key's value, with all that is needed to read it.
struct KeyValue {
  std::string_view key;
  const YamlNode& node;
  const std::filesystem::path& folder;  // Board files are looked for here.
  const Vocabulary& vocabulary;
};

/// One row of the table of keys, from which both the reader and the schema are made.
struct SpecKey {
  enum class Shape : std::uint8_t {
    Text,
    Texts,
    Switch,
    Margin,
    Effort,
    Strategy,
    Names,
    Board,
    Boards,
    Symbols,
    Annotations,
    Figure,
    Entries,
    Panels,
  };

  std::string_view name;
  Shape shape;
  std::string_view help;
  void (*read)(const KeyValue&, SpecEntry&) = nullptr;  // The spec's reader walks lists of entries itself.
  bool isSubject = false;                               // Every entry must have some key of this kind.
  std::vector<std::string_view> needsOneOf;
  std::vector<std::string_view> excludes;
  /// A key that is inherited may reach no entry on which it has an effect. It then gets a note with this
  /// reason.
  bool (*affects)(const SpecEntry&) = nullptr;
  std::string_view idleReason;
};

std::span<const SpecKey> specKeys();

/// The keys of each sub-game under `annotations`. The whole game, which comes first, needs only the first
/// three.
inline constexpr std::array<std::string_view, 6> kSubgameKeys{"game",   "focal-point", "region",
                                                              "parent", "mover",       "exchange"};

inline constexpr std::size_t kKeysOfWholeGame = 3;

/// Version 2 of the annotations adds the parts of a crossbar.
inline constexpr Setting kAnnotationsVersion{"version", Setting::Kind::Count, "N", "", 1, 4};

/// The key `pad` and the flag `--pad`. A wider margin would take a board past its limit on cells.
inline constexpr Setting kPad{"pad", Setting::Kind::Count, "N", "", 0, 10'000};

/// The key `effort` and the flag `--effort`.
inline constexpr Setting kEffort{"effort", Setting::Kind::Count, "N", "", 0, 1'000'000};

}  // namespace konane
