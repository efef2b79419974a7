#pragma once

#include <memory>
#include <mutex>

#include "compiler/compact/compact.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {

/// An atlas that is read when first needed. Threads may share it.
class LazyAtlas {
 public:
  /// The built-in atlas, unless a file is named.
  explicit LazyAtlas(std::string file = {}) : file_(std::move(file)) {}
  const Atlas& get();

 private:
  std::string file_;
  std::mutex mutex_;
  std::optional<Atlas> atlas_;
};

/// All the state of one thread's work. What it has proved serves its later jobs.
class Workspace {
 public:
  explicit Workspace(const Limits& limits = {},
                     std::shared_ptr<LazyAtlas> atlas = std::make_shared<LazyAtlas>())
      : budget_(limits), store_(budget_), solver_(store_), atlas_(std::move(atlas)) {}

  Budget& budget() { return budget_; }
  GameStore& store() { return store_; }
  Solver& solver() { return solver_; }
  const Atlas& atlas() { return atlas_->get(); }
  Compactor& compactor() { return compactor_ ? *compactor_ : compactor_.emplace(store_, atlas()); }

 private:
  Budget budget_;
  GameStore store_;
  Solver solver_;
  std::shared_ptr<LazyAtlas> atlas_;
  std::optional<Compactor> compactor_;
};

/// The functions that every game may call.
Scope builtInScope();

}  // namespace konane
