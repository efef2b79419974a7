#include "konane/layout.hpp"

#include "compiler/api/engine.hpp"

namespace konane {

Layout::Layout(Board board)
    : parts_(std::make_shared<const LayoutParts>(
          LayoutParts{std::make_shared<const Construction>(Construction{std::move(board)})})) {}

Layout detail::Access::layout(LayoutParts parts) {
  Layout layout{Board()};
  layout.parts_ = std::make_shared<const LayoutParts>(std::move(parts));
  return layout;
}

const LayoutParts& partsOf(const Layout& layout) { return detail::Access::partsOf(layout); }
Layout layoutOf(LayoutParts parts) { return detail::Access::layout(std::move(parts)); }

Layout withNames(const Layout& layout, const Definitions& names) {
  LayoutParts parts = partsOf(layout);
  parts.names = names;
  return layoutOf(std::move(parts));
}

Layout withValue(const Layout& layout, const Game& value) {
  LayoutParts parts = partsOf(layout);
  parts.value = value;
  return layoutOf(std::move(parts));
}

const Board& Layout::board() const { return parts_->construction->board; }
std::optional<Game> Layout::value() const { return parts_->value; }
std::optional<Strategy> Layout::strategy() const { return parts_->strategy; }
const std::string& Layout::method() const { return parts_->method; }
const std::vector<std::string>& Layout::neededEdges() const { return parts_->neededEdges; }
bool Layout::isMinimal() const { return parts_->minimal; }

std::optional<Bounds> Layout::bounds() const {
  // A compact board may have a construction for only one of its terms.
  return parts_->strategy == Strategy::Compact ? std::nullopt : parts_->construction->bounds;
}

}  // namespace konane
