// yaml-cpp's emitter takes seconds over the rows of a large board and cannot be stopped, so it only quotes
// the scalars.
#include "compiler/spec/spec_writer.hpp"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>

#include <utility>

#include "base/text.hpp"

namespace konane {
namespace {

std::string inQuotes(const std::string& text) {
  YAML::Emitter yaml;
  yaml << YAML::SingleQuoted << text;
  return yaml.c_str();
}

class SpecWriter {
 public:
  explicit SpecWriter(Budget& budget) : budget_(budget) {}

  std::string take() { return std::move(text_); }

  void write(const SpecEntry& entry, int depth) {
    line(depth, (depth > 0 ? "- name: " : "name: ") + inQuotes(entry.name));
    if (depth > 0) ++depth;
    if (entry.game) line(depth, "game: " + inQuotes(entry.game->text));
    if (entry.claim) line(depth, "claim: " + inQuotes(entry.claim->text));
    if (!entry.definitions.empty()) line(depth, "define:");
    for (const auto& [name, game] : entry.definitions)
      line(depth + 1, inQuotes(name) + ": " + inQuotes(game.text));
    writeFigure(entry.figure, depth);
    if (entry.board) rows(depth, "board", *entry.board);
    if (!entry.moves.empty()) line(depth, "play:");
    for (const SourceText& move : entry.moves) line(depth + 1, "- " + inQuotes(move.text));
    if (entry.annotations) writeAnnotations(*entry.annotations, depth);
    if (!entry.panels.empty()) line(depth, "panels:");
    for (const SpecEntry& panel : entry.panels) write(panel, depth + 1);
  }

 private:
  void line(int depth, std::string_view text) {
    budget_.tick(1 + text.size() / 64);
    text_.append(2 * static_cast<std::size_t>(depth), ' ').append(text) += '\n';
  }

  void rows(int depth, const std::string& key, const SourceText& rows) {
    line(depth, key + ": |");
    for (const std::string_view row : split(trim(rows.text), '\n')) line(depth + 1, row);
  }

  void writeFigure(const std::vector<FigureSetting>& settings, int depth) {
    std::map<std::string, std::vector<std::string>> values;
    for (const FigureSetting& setting : settings) values[setting.key].push_back(inQuotes(setting.value.text));
    if (!values.empty()) line(depth, "figure:");
    for (const auto& [key, items] : values)
      line(depth + 1, key + ": " + (items.size() == 1 ? items[0] : "[" + join(items, ", ") + "]"));
  }

  void writeAnnotations(const FrozenAnnotations& annotations, int depth) {
    line(depth++, "annotations:");
    line(depth, fmt::format("version: {}", annotations.version));
    rows(depth, "gadgets", annotations.gadgets);
    rows(depth, "owners", annotations.owners.value());
    rows(depth, "colours", annotations.colours.value());
    line(depth, "subgames:");
    // These are the program's own texts, which hold no quote.
    for (const auto& [parent, mover, game, focalPoint, region, exchange] : annotations.subgames) {
      const std::string ofOption = parent.text.empty()
                                       ? ""
                                       : fmt::format(", parent: {}, mover: {}, exchange: '{}'", parent.text,
                                                     mover.text, exchange.text);
      line(depth + 1, fmt::format("- {{game: '{}', focal-point: '{}', region: '{}'{}}}", game.text,
                                  focalPoint.text, region.text, ofOption));
    }
  }

  Budget& budget_;
  std::string text_;
};

}  // namespace

std::string frozenSpecText(const SpecEntry& entry, Budget& budget) {
  SpecWriter writer(budget);
  writer.write(entry, 0);
  return writer.take();
}

}  // namespace konane
