#include <fmt/format.h>

#include <boost/pending/disjoint_sets.hpp>
#include <functional>
#include <map>

#include "base/text.hpp"
#include "compiler/rulesets/bush.hpp"

namespace konane {
namespace {

constexpr std::size_t kMostEdges = 2000;
// Each alphabet has the letters of Left's edge, Right's and either's: CGSuite's, and the colours of the
// books.
constexpr std::array<std::u32string_view, 6> kAlphabets{U"lre", U"brg", U"bwg", U"LRE", U"BRG", U"BWG"};

class BushReader {
 public:
  explicit BushReader(const std::string& text) : text_(narrowed(decodeUtf8(text))) {}

  Bush read() {
    for (startPiece(); next_ < text_.size(); ++next_) {
      if (!isSpace(text_[next_])) readSign(text_[next_]);
    }
    for (const auto& [name, use] : names_) {
      if (!use.recurs)
        fail(use.offset,
             fmt::format("the vertex '{}' is named only here, so this closes no cycle; for an ordinal "
                         "sum, write the edges one after the other",
                         encodeUtf8(name)));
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
  struct NamedVertex {
    int vertex;
    std::size_t offset;
    bool recurs = false;
  };

  [[noreturn]] void fail(std::size_t offset, const std::string& message) const {
    refuse(message, placeAt(text_, offset));
  }

  void startPiece() {
    here_ = vertices_++;
    pieces_.emplace_back(here_, next_);
  }

  void readSign(char32_t sign) {
    const bool followsEdge = std::exchange(followsEdge_, false);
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
      const std::size_t colon = next_;
      const auto [use, isNew] = names_.try_emplace(readName(), NamedVertex{here_, colon});
      use->second.recurs = !isNew;
      const int named = use->second.vertex;
      same_.union_set(named, here_);
      connected_.union_set(named, here_);
    } else if (sign != U'.') {
      addEdge(sign, followsEdge);
      followsEdge_ = true;
    }
  }

  void addEdge(char32_t sign, bool followsEdge) {
    const auto hasSign = [&](std::u32string_view letters) { return letters.find(sign) != std::string::npos; };
    if (std::ranges::none_of(kAlphabets, hasSign))
      fail(
          next_,
          quoteCharacter(sign) +
              " is not an edge; the edges are 'l' for Left, 'r' for Right and 'e' for either, or B, R and G");
    std::erase_if(alphabets_, std::not_fn(hasSign));
    if (alphabets_.empty())
      fail(next_,
           quoteCharacter(sign) +
               " does not go with the edges before it; keep to l, r and e, or to B, R and G, and write a "
               "longer name as in :{waist}");
    if (followsEdge && isSpace(text_[next_ - 1]))
      fail(next_ - 1,
           "this blank may be spacing or start another stalk; leave it out, or write stalks as in (lr;e)");
    const std::size_t kind = alphabets_[0].find(sign);
    if (edges_.size() == kMostEdges)
      throw Error(LimitKind::Size, "a position has at most " + counted(kMostEdges, "edge"));
    edges_.push_back({here_, vertices_,
                      kind == 2 ? std::nullopt : std::optional(kind == 0 ? Player::Left : Player::Right)});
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
  bool followsEdge_ = false;
  std::vector<Bush::Edge> edges_;
  // Each of these is a vertex, with its offset in the text.
  std::vector<std::pair<int, std::size_t>> forks_, pieces_;
  std::map<std::u32string, NamedVertex> names_;
  std::vector<std::u32string_view> alphabets_{kAlphabets.begin(),
                                              kAlphabets.end()};  // These fit the edges so far.
  boost::disjoint_sets_with_storage<> same_{text_.size() + 1}, connected_{text_.size() + 1};
};

}  // namespace

Bush readBush(const std::string& text) { return BushReader(text).read(); }

}  // namespace konane
