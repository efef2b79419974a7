#pragma once

#include <array>
#include <cstdint>

#include "konane/konane.hpp"

namespace konane {

/// These are in order of precedence: the status of a run is the greatest among its items.
enum class Status : std::uint8_t { Ok, LimitReached, BadInput, Differs, OwnFault };

constexpr int exitCode(Status status) { return std::array{0, 3, 2, 1, 4}[static_cast<int>(status)]; }

inline Status statusOf(const Error& error) {
  if (error.kind() == ErrorKind::Internal) return Status::OwnFault;
  if (error.kind() == ErrorKind::Differs) return Status::Differs;
  const bool undecided = error.kind() == ErrorKind::Limit || error.kind() == ErrorKind::Cancelled;
  return undecided ? Status::LimitReached : Status::BadInput;
}

inline Status statusOf(const Verdict& verdict) {
  if (verdict.holds()) return Status::Ok;
  return verdict.kind == Verdict::Kind::Fails ? Status::Differs : Status::LimitReached;
}

}  // namespace konane
