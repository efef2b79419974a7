#include "konane/layout.hpp"

#include "compiler/api/engine.hpp"

namespace konane {

Layout::Layout(Board board)
    : data_(std::make_shared<const detail::LayoutData>(
          detail::LayoutData{std::make_shared<const Construction>(Construction{std::move(board), {}, {}})})) {
}

Layout detail::Access::layout(LayoutData data) {
  Layout layout{Board()};
  layout.data_ = std::make_shared<const LayoutData>(std::move(data));
  return layout;
}

Layout detail::withValue(const Layout& layout, const Game& value) {
  LayoutData data = Access::dataOf(layout);
  data.value = value;
  return Access::layout(std::move(data));
}

const Board& Layout::board() const { return data_->construction->board; }
std::optional<Game> Layout::value() const { return data_->value; }
std::optional<Strategy> Layout::strategy() const { return data_->strategy; }
const std::string& Layout::method() const { return data_->method; }
const std::vector<std::string>& Layout::neededEdges() const { return data_->neededEdges; }
bool Layout::isMinimal() const { return data_->minimal; }

}  // namespace konane
