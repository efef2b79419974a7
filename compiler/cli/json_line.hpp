#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace konane {

/// A JSON object whose keys keep their order. It keeps the JSON library's headers out of the commands.
struct JsonObject {
  struct Nested {
    std::vector<JsonObject> objects;
    bool isList = true;  // else exactly one
  };
  using Value =
      std::variant<std::nullptr_t, bool, std::int64_t, std::string, std::vector<std::string>, Nested>;

  std::vector<std::pair<std::string, Value>> fields;

  JsonObject& add(std::string key, Value value) {
    fields.emplace_back(std::move(key), std::move(value));
    return *this;
  }

  /// With its line break.
  [[nodiscard]] std::string line() const;
};

}  // namespace konane
