// The reader takes every YAML scalar as text, while a validator sees numbers and booleans too. So each schema
// here allows a value in every type that YAML could give it.
#include "compiler/spec/schema.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "compiler/spec/spec_keys.hpp"

namespace konane {
namespace {

using Json = nlohmann::ordered_json;

Json reference(std::string_view name) { return {{"$ref", fmt::format("#/definitions/{}", name)}}; }
Json text() { return reference("text"); }
Json anyOf(const std::vector<Json>& choices) { return {{"anyOf", choices}}; }
Json matching(const std::string& pattern) { return {{"type", "string"}, {"pattern", "^(" + pattern + ")$"}}; }
Json listOf(const Json& item, int least = 0) {
  return {{"type", "array"}, {"items", item}, {"minItems", least}};
}
Json mapOf(const Json& value) { return {{"type", "object"}, {"additionalProperties", value}}; }
Json closedObject() { return {{"type", "object"}, {"additionalProperties", false}}; }

std::string underscored(std::string_view key) {
  std::string spelling(key);
  std::ranges::replace(spelling, '-', '_');
  return spelling;
}

Json withKey(std::string_view key) { return {{"required", Json::array({key})}}; }

template <typename Keys>
Json withAnyKeyOf(const Keys& keys) {
  std::vector<Json> choices;
  choices.reserve(keys.size());
  for (const auto& key : keys) choices.push_back(withKey(key));
  return anyOf(choices);
}

/// A key that has a hyphen may be written with an underscore instead, but not in both ways.
void addKey(Json& object, std::string_view key, const Json& schema, std::string_view help = "") {
  Json& described = object["properties"][std::string(key)] = {{"allOf", Json::array({schema})}};
  if (!help.empty()) described["description"] = help;
  if (underscored(key) == key) return;
  object["properties"][underscored(key)] = schema;
  object["dependencies"][underscored(key)] = {{"not", withKey(key)}};
}

std::string inEitherCase(std::string_view words) {
  std::string pattern;
  for (const char letter : words) {
    const bool isLetter = letter >= 'a' && letter <= 'z';
    pattern += isLetter ? fmt::format("[{}{:c}]", letter, letter - 'a' + 'A') : std::string(1, letter);
  }
  return pattern;
}

Json schemaOf(const Setting& setting) {
  switch (setting.kind) {
    case Setting::Kind::Switch: return reference("switch");
    case Setting::Kind::Length:
      return matching(R"(\s*([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?\s*(cm|mm|in|pt|bp|px))");
    case Setting::Kind::List: return anyOf({text(), listOf(text()), mapOf(text())});
    case Setting::Kind::Count:
      return anyOf(
          {{{"type", "integer"}, {"minimum", setting.least}, {"maximum", setting.most}}, matching("[0-9]+")});
    case Setting::Kind::Choice: {
      Json choices;
      for (const std::string_view choice : split(setting.argument, '|'))
        choices["enum"].push_back(toInteger(choice) ? Json(*toInteger(choice)) : Json(choice));
      return anyOf({choices, matching(inEitherCase(setting.argument))});
    }
    default: return text();
  }
}

Json subgameSchema(std::size_t requiredKeys) {
  Json subgame = closedObject();
  for (const std::string_view key : kSubgameKeys) addKey(subgame, key, text());
  for (const std::string_view key : std::span(kSubgameKeys).first(requiredKeys))
    subgame["allOf"].push_back(withAnyKeyOf(std::array{std::string(key), underscored(key)}));
  return subgame;
}

Json annotationsSchema() {
  Json subgames = listOf(Json::array({subgameSchema(kKeysOfWholeGame)}), 1);
  subgames["additionalItems"] = subgameSchema(kSubgameKeys.size());
  Json annotations = closedObject();
  addKey(annotations, "version", schemaOf(kAnnotationsVersion));
  addKey(annotations, "gadgets", text());
  addKey(annotations, "owners", text());
  addKey(annotations, "colours", text());
  addKey(annotations, "subgames", subgames);
  annotations["required"] = Json::array({"gadgets", "subgames"});
  return annotations;
}

Json schemaOf(SpecKey::Shape shape, const Vocabulary& vocabulary) {
  Json object = closedObject();
  switch (shape) {
    case SpecKey::Shape::Texts: return anyOf({text(), listOf(text())});
    case SpecKey::Shape::Switch: return reference("switch");
    case SpecKey::Shape::Margin: return schemaOf(kPad);
    case SpecKey::Shape::Effort: return schemaOf(kEffort);
    case SpecKey::Shape::Strategy: return {{"enum", vocabulary.strategies}};
    case SpecKey::Shape::Names: return mapOf(text());
    case SpecKey::Shape::Symbols: return anyOf({text(), listOf(text()), mapOf(text())});
    case SpecKey::Shape::Annotations: return annotationsSchema();
    case SpecKey::Shape::Entries: return listOf({{"$ref", "#"}}, 1);
    case SpecKey::Shape::Panels: return listOf(reference("panel"), 1);
    case SpecKey::Shape::Board:
      addKey(object, "file", text());
      object.update(withKey("file"));
      return anyOf({text(), listOf(anyOf({text(), listOf(text())}), 1), object});
    case SpecKey::Shape::Boards: return mapOf(schemaOf(SpecKey::Shape::Board, vocabulary));
    case SpecKey::Shape::Figure:
      for (const Setting& setting : vocabulary.figureSettings)
        addKey(object, setting.name, schemaOf(setting), setting.help);
      return object;
    default: return text();
  }
}

Json panelSchema() {
  Json panel{{"allOf", Json::array({{{"$ref", "#"}}})}};
  panel["properties"]["panels"] = false;
  panel["properties"]["outputs"] = {{"type", "array"}, {"maxItems", 0}};
  panel["properties"]["games"]["items"] = reference("panel");
  return panel;
}

}  // namespace

std::string specSchema(const Vocabulary& vocabulary) {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A konane spec"}};
  schema.update(closedObject());
  std::vector<std::string_view> subjects;
  for (const SpecKey& key : specKeys()) {
    addKey(schema, key.name, schemaOf(key.shape, vocabulary), key.help);
    if (key.isSubject) subjects.push_back(key.name);
    if (!key.needsOneOf.empty())
      schema["dependencies"][std::string(key.name)].update(withAnyKeyOf(key.needsOneOf));
    if (!key.excludes.empty())
      schema["dependencies"][std::string(key.name)]["not"] = withAnyKeyOf(key.excludes);
  }
  schema.update(withAnyKeyOf(subjects));
  schema["definitions"]["text"]["type"] = Json::array({"string", "number", "boolean"});
  schema["definitions"]["switch"] = anyOf({{{"type", "boolean"}}, matching(inEitherCase(kSwitchWords))});
  schema["definitions"]["panel"] = panelSchema();
  return schema.dump(2) + "\n";
}

}  // namespace konane
