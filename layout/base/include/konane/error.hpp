#pragma once

#include <stdexcept>
#include <string>

namespace konane {

enum class ErrorKind {
  BadInput,   // a game, board, spec or option that cannot be read
  Io,         // a file that cannot be read or written
  Limit,      // time, memory or size ran out: the question is undecided
  Cancelled,  // the caller's cancel flag was raised
  Differs,    // a board does not have the value that it should
};

/// Where in the user's text a fault lies. Lines and columns count characters from 1; 0 is unknown.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
  std::string sourceLine;
};

/// The one exception that the library throws. `what()` is the cause, without the place.
class __attribute__((visibility("default"))) Error : public std::runtime_error {
 public:
  Error(ErrorKind kind, const std::string& message, Place place = {})
      : std::runtime_error(message), kind_(kind), place_(std::move(place)) {}

  [[nodiscard]] ErrorKind kind() const { return kind_; }
  [[nodiscard]] const Place& place() const { return place_; }

 private:
  ErrorKind kind_;
  Place place_;
};

}  // namespace konane
