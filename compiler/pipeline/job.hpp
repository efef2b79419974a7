#pragma once

#include "compiler/figure/figure.hpp"
#include "compiler/pipeline/workspace.hpp"
#include "compiler/spec/spec.hpp"
#include "compiler/verify/verdict.hpp"

namespace konane {

inline constexpr std::string_view kCarvalhoSantos = "carvalho-santos";
inline constexpr std::string_view kCompact = "compact";

/// What the caller asks of every entry. It overrides the spec.
struct JobOptions {
  std::string strategy;
  BoardNeeds needs;
  bool verify = true;
  Notation notation = Notation::Text;
  std::vector<FigureSetting> figure;
};

/// A spec entry carried through: read, laid out if it has no board, and judged if it makes a claim.
struct Job {
  std::string name;
  Scope scope;
  FigureOptions figure;
  std::optional<Game> claimed;
  Subject subject;
  std::string strategy;  // empty where the board was given
  std::string method;    // of the compact strategy
  Sides edges = 0;
  bool minimal = false;
  std::optional<Verdict> verdict;
  std::vector<std::string> notes;
  std::vector<Job> panels;

  /// The panels, or else the job itself.
  [[nodiscard]] std::span<const Job> parts() const { return panels.empty() ? std::span(this, 1) : panels; }
  /// Whether no claim was judged and found wanting.
  [[nodiscard]] bool holds() const;
  /// Why a job that does not hold fails.
  [[nodiscard]] Error failure() const;
};

Job runJob(Workspace& workspace, const SpecEntry& entry, const JobOptions& options);

/// The built-ins and the entry's definitions, checked.
Scope scopeOf(GameStore& store, const SpecEntry& entry);

FigureOptions readFigureOptions(const std::vector<FigureSetting>& settings, FigureOptions options = {});

}  // namespace konane
