#pragma once

#include <functional>
#include <nlohmann/json.hpp>

namespace konane::web {

using Json = nlohmann::json;

/// Takes what a question has to say before its answer.
using Messenger = std::function<void(const Json&)>;

/// Answers one question of the page, or says what went wrong. `render/web/messages.js` describes both. Files
/// come and go through the working folder.
Json answer(const Json& question, const Messenger& send);

}  // namespace konane::web
