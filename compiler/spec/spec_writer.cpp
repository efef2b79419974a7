#include "compiler/spec/spec_writer.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>

#include "base/text.hpp"

namespace konane {
namespace {

void writeQuoted(YAML::Emitter& yaml, const char* key, const std::string& value) {
  yaml << key << YAML::SingleQuoted << value;
}

void writeRows(YAML::Emitter& yaml, const char* key, const SourceText& rows) {
  yaml << key << YAML::Literal << std::string(trim(rows.text));
}

void writeSubgame(YAML::Emitter& yaml, const FrozenAnnotations::Subgame& subgame) {
  yaml << YAML::Flow << YAML::BeginMap;
  writeQuoted(yaml, "game", subgame.game.text);
  writeQuoted(yaml, "focal-point", subgame.focalPoint.text);
  writeQuoted(yaml, "region", subgame.region.text);
  if (!subgame.parent.text.empty()) {
    yaml << "parent" << subgame.parent.text << "mover" << subgame.mover.text;
    writeQuoted(yaml, "exchange", subgame.exchange.text);
  }
  yaml << YAML::EndMap;
}

}  // namespace

std::string frozenSpecText(const SpecEntry& entry) {
  YAML::Emitter yaml;
  yaml << YAML::BeginMap;
  writeQuoted(yaml, "name", entry.name);
  if (entry.game) writeQuoted(yaml, "game", entry.game->text);
  if (entry.claim) writeQuoted(yaml, "claim", entry.claim->text);
  writeRows(yaml, "board", entry.board.value());
  if (entry.annotations) {
    yaml << "annotations" << YAML::BeginMap;
    // A spec that version 1 can hold is written so that the first release can read it.
    if (entry.annotations->version > 1) yaml << "version" << entry.annotations->version;
    writeRows(yaml, "gadgets", entry.annotations->gadgets);
    if (entry.annotations->owners) writeRows(yaml, "owners", *entry.annotations->owners);
    yaml << "subgames" << YAML::BeginSeq;
    for (const FrozenAnnotations::Subgame& subgame : entry.annotations->subgames) writeSubgame(yaml, subgame);
    yaml << YAML::EndSeq << YAML::EndMap;
  }
  yaml << YAML::EndMap;
  ensure(yaml.good(), "a frozen spec can be written as YAML");
  return std::string(yaml.c_str()) + "\n";
}

}  // namespace konane
