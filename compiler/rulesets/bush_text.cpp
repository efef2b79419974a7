#include <boost/pending/disjoint_sets.hpp>
#include <map>

#include "base/text.hpp"
#include "compiler/rulesets/bush.hpp"

namespace konane {
namespace {

constexpr std::size_t kMostEdges = 2000;

class BushReader {
 public:
  explicit BushReader(const std::string& text) : text_(narrowed(decodeUtf8(text))) {}

  Bush read() {
    for (startPiece(); next_ < text_.size(); ++next_) {
      if (!isSpace(text_[next_])) readSign(text_[next_]);
    }
    if (!forks_.empty()) fail(forks_.back().second, "this '(' is never closed");
    for (const auto& [vertex, offset] : pieces_) {
      if (connected_.find_set(vertex) != connected_.find_set(0))
        fail(offset,
             "this part does not reach the ground; put all that stands on the ground in brackets, as in "
             "(lr;e)");
    }
    Bush bush{edges_, std::vector<std::vector<int>>(vertices_)};
    const auto merged = [&](int vertex) {
      return same_.find_set(vertex) == same_.find_set(0) ? 0 : static_cast<int>(same_.find_set(vertex));
    };
    for (int index = 0; Bush::Edge & edge : bush.edges) {
      edge = {merged(edge.from), merged(edge.to), edge.owner};
      bush.edgesAt[edge.from].push_back(index);
      if (edge.to != edge.from) bush.edgesAt[edge.to].push_back(index);
      ++index;
    }
    return bush;
  }

 private:
  [[noreturn]] void fail(std::size_t offset, const std::string& message) const {
    refuse(message, placeAt(text_, offset));
  }

  void startPiece() {
    here_ = vertices_++;
    pieces_.emplace_back(here_, next_);
  }

  void readSign(char32_t sign) {
    if (std::exchange(isClosed_, sign == U')') && sign != U')' && sign != U';')
      fail(next_, "only ';' or ')' can follow the branches; put this inside one of them");
    if (sign == U'(') {
      forks_.emplace_back(here_, next_);
    } else if (sign == U')') {
      if (forks_.empty()) fail(next_, "this ')' has no '(' to close");
      forks_.pop_back();
    } else if (sign == U';') {
      forks_.empty() ? startPiece() : void(here_ = forks_.back().first);
    } else if (sign == U':') {
      const int named = names_.try_emplace(readName(), here_).first->second;
      same_.union_set(named, here_);
      connected_.union_set(named, here_);
    } else if (sign != U'.') {
      addEdge(sign);
    }
  }

  void addEdge(char32_t sign) {
    if (sign != U'l' && sign != U'r' && sign != U'e')
      fail(next_, quoteCharacter(sign) +
                      " is not an edge; the edges are 'l' for Left, 'r' for Right and 'e' for either");
    if (edges_.size() == kMostEdges)
      throw Error(LimitKind::Size, "a position has at most " + counted(kMostEdges, "edge"));
    edges_.push_back(
        {here_, vertices_,
         sign == U'e' ? std::nullopt : std::optional(sign == U'l' ? Player::Left : Player::Right)});
    connected_.union_set(here_, vertices_);
    here_ = vertices_++;
  }

  std::u32string readName() {
    const std::size_t colon = next_++;
    if (next_ < text_.size() && text_[next_] < 0x80 && std::isalnum(static_cast<int>(text_[next_])) != 0)
      return {text_[next_]};
    if (next_ == text_.size() || text_[next_] != U'{' ||
        (next_ = text_.find(U'}', next_)) == std::string::npos)
      fail(colon, "a vertex is named as in :A or :{waist}");
    return text_.substr(colon + 2, next_ - colon - 2);
  }

  std::u32string text_;
  std::size_t next_ = 0;
  int vertices_ = 0;
  int here_ = 0;
  bool isClosed_ = false;
  std::vector<Bush::Edge> edges_;
  // Each of these is a vertex, with its offset in the text.
  std::vector<std::pair<int, std::size_t>> forks_, pieces_;
  std::map<std::u32string, int> names_;
  boost::disjoint_sets_with_storage<> same_{text_.size() + 1}, connected_{text_.size() + 1};
};

}  // namespace

Bush readBush(const std::string& text) { return BushReader(text).read(); }

}  // namespace konane
