#pragma once

#include <type_traits>
#include <utility>

namespace konane {

/// Gives a variable a value until the end of the scope.
template <typename Value>
class Temporarily {
 public:
  Temporarily(Value& variable, std::type_identity_t<Value> value)
      : variable_(variable), before_(std::exchange(variable, value)) {}
  ~Temporarily() { variable_ = before_; }
  Temporarily(const Temporarily&) = delete;
  Temporarily& operator=(const Temporarily&) = delete;

 private:
  Value& variable_;
  Value before_;
};

}  // namespace konane
