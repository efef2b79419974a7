#include "compiler/cli/json_line.hpp"

#include <nlohmann/json.hpp>

namespace konane {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(const JsonObject& object);

struct Converter {
  Json operator()(const JsonObject::Nested& nested) const {
    Json list = Json::array();
    for (const JsonObject& object : nested.objects) list.push_back(toJson(object));
    return nested.isList ? list : list.at(0);
  }
  template <typename Plain>
  Json operator()(const Plain& value) const {
    return value;
  }
};

Json toJson(const JsonObject& object) {
  Json json = Json::object();
  for (const auto& [key, value] : object.fields) json[key] = std::visit(Converter(), value);
  return json;
}

}  // namespace

std::string JsonObject::line() const {
  return toJson(*this).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace konane
