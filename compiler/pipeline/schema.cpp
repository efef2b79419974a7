#include "compiler/pipeline/schema.hpp"

#include <nlohmann/json.hpp>

#include "compiler/pipeline/job.hpp"
#include "layout/base/text.hpp"

namespace konane {
namespace {

using Json = nlohmann::ordered_json;

Json scalar() { return {{"type", Json::array({"string", "number"})}}; }
Json listOf(const Json& item) { return {{"type", "array"}, {"items", item}}; }
Json mapOf(const Json& value) { return {{"type", "object"}, {"additionalProperties", value}}; }
Json anyOf(std::initializer_list<Json> choices) { return {{"anyOf", std::vector<Json>(choices)}}; }
Json closedObject(const Json& properties) {
  return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

Json figureSchema() {
  Json properties;
  for (const FigureOption& option : figureOptionTable()) {
    Json schema = scalar();
    if (option.kind == FigureOption::Kind::Switch) schema = {{"type", "boolean"}};
    if (option.kind == FigureOption::Kind::List)
      schema = anyOf({scalar(), listOf(scalar()), mapOf(scalar())});
    if (option.argument.find('|') != std::string::npos) {
      for (const std::string_view choice : split(option.argument, '|')) {
        schema["enum"].push_back(toInteger(choice) ? Json(*toInteger(choice)) : Json(choice));
      }
    }
    schema["description"] = option.help;
    properties[std::string(option.name)] = schema;
  }
  return closedObject(properties);
}

Json schemaOf(SpecKey::Type type) {
  switch (type) {
    case SpecKey::Type::Switch: return {{"type", "boolean"}};
    case SpecKey::Type::Texts: return anyOf({scalar(), listOf(scalar())});
    case SpecKey::Type::Board: return anyOf({scalar(), listOf(scalar()), closedObject({{"file", scalar()}})});
    case SpecKey::Type::Definitions: return mapOf(scalar());
    case SpecKey::Type::Figure: return figureSchema();
    case SpecKey::Type::Entries: return listOf({{"$ref", "#"}});
    case SpecKey::Type::Annotations:
      return closedObject({{"gadgets", scalar()}, {"subgames", listOf(mapOf(scalar()))}});
    default: return scalar();
  }
}

}  // namespace

std::string specSchema() {
  Json properties;
  for (const SpecKey& key : specKeys()) {
    Json& property = properties[std::string(key.name)] = schemaOf(key.type);
    property["description"] = key.help;
  }
  properties["strategy"]["enum"] = Json::array({kCarvalhoSantos, kCompact});
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A konane spec"}};
  schema.update(closedObject(properties));
  return schema.dump(2) + "\n";
}

}  // namespace konane
