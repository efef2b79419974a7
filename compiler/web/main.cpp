// The worker puts a question into a file and calls `konane_answer`. Each line that is then printed is one
// message, and the last is the answer.
#include <cstdio>

#include "base/files.hpp"
#include "compiler/web/questions.hpp"
#include "konane/export.hpp"

extern "C" KONANE_EXPORT void konane_answer() {  // NOLINT(readability-identifier-naming)
  using konane::web::Json;
  const auto send = [](const Json& message) {
    std::puts(message.dump(-1, ' ', false, Json::error_handler_t::replace).c_str());
  };
  send(konane::web::answer(Json::parse(konane::readFileBytes("/question")), send));
}
