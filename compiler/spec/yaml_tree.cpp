// The tree is built from yaml-cpp's events rather than from its nodes. Only the events show aliases before
// anything is expanded, repeated keys, further documents, and how each scalar was written.
#include "compiler/spec/yaml_tree.hpp"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "compiler/spec/literal_games.hpp"

namespace konane {
namespace {

// No real spec comes near these two, and both are reached within milliseconds.
constexpr std::size_t kMaxDepth = 50;
constexpr std::uint64_t kMaxExpandedNodes = 100'000;
constexpr std::size_t kLongestExcerpt = 2000;  // Each node keeps a copy of its line.
constexpr const char* kBackslashAdvice =
    "in double quotes YAML takes a backslash as an escape; use single quotes";

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const std::string& original, const std::string& quoted, std::string file)
      : lines_(split(original, '\n')), source_(quoted), file_(std::move(file)) {}

  YamlNode take() {
    if (firstAnchor_)
      refuse(
          "YAML anchors and aliases are not allowed; name a game under 'define', and put one that "
          "starts with '*' in single quotes",
          *firstAnchor_);
    return std::move(root_);
  }

  [[nodiscard]] Place placeOf(const YAML::Mark& mark) const {
    if (mark.is_null()) return {file_, 1, 1, {}};
    const int line = std::min(mark.line, static_cast<int>(lines_.size()) - 1);
    if (lines_[line].size() > kLongestExcerpt) return {file_, line + 1, mark.column + 1, {}};
    return {file_, line + 1,
            static_cast<int>(decodeUtf8(withValidUtf8(lines_[line].substr(0, mark.column))).size()) + 1,
            std::string(lines_[line])};
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override { ++documents_; }
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(start(YamlNode::Kind::Null, mark, "", anchor));
  }
  /// Any alias is refused in the end. They are only counted, so that a bomb is reported as a limit.
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto size = anchoredSizes_.find(anchor);
    expandedNodes_ += size == anchoredSizes_.end() ? 0 : size->second;
    if (expandedNodes_ > kMaxExpandedNodes) {
      throw Error(LimitKind::Size,
                  "the aliases would expand to more than " + counted(kMaxExpandedNodes, "value") +
                      "; YAML anchors and aliases are not allowed",
                  placeOf(mark));
    }
    add(start(YamlNode::Kind::Null, mark, "", YAML::NullAnchor));
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode node = start(YamlNode::Kind::Scalar, mark, tag, anchor);
    node.text = value;
    const std::string_view written = source_.substr(std::min<std::size_t>(mark.pos, source_.size()));
    if (written.starts_with('\'') || written.starts_with('"')) {
      readQuoted(node, written, mark);
    } else if (written.starts_with('|') || written.starts_with('>')) {
      node.folded = written.starts_with('>');
      const std::string_view first = lines_[std::min<std::size_t>(node.place.line, lines_.size() - 1)];
      node.place = {file_,
                    node.place.line + 1,
                    static_cast<int>(std::min(first.find_first_not_of(' '), first.size())) + 1,
                    {}};
    } else {
      node.folded = !written.starts_with(value);
      const std::string_view rest = node.folded ? "" : written.substr(value.size(), kLongestExcerpt);
      if (trim(rest.substr(0, rest.find('\n'))).starts_with('#'))
        node.comment = trim(rest.substr(0, rest.find('\n')));
    }
    add(std::move(node));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(start(YamlNode::Kind::List, mark, tag, anchor), anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(start(YamlNode::Kind::Map, mark, tag, anchor), anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    std::set<std::string_view> keys;
    for (std::size_t index = 0; index < open_.back().items.size(); index += 2) {
      const YamlNode& key = open_.back().items[index];
      if (key.kind != YamlNode::Kind::Scalar)
        key.refuse("a key must be a word; if this is a game, put it in single quotes");
      if (!keys.insert(key.text).second) key.refuse(fmt::format("the key '{}' is given twice", key.text));
    }
    close();
  }

 private:
  [[nodiscard]] YamlNode start(YamlNode::Kind kind, const YAML::Mark& mark, const std::string& tag,
                               YAML::anchor_t anchor) {
    ++expandedNodes_;
    if (anchor != YAML::NullAnchor && !firstAnchor_) firstAnchor_ = placeOf(mark);
    YamlNode node;
    node.kind = kind;
    node.place = placeOf(mark);
    if (documents_ > 0 && kind != YamlNode::Kind::Null)
      node.refuse("a spec is one YAML document; list several games under 'games'");
    if (tag.size() > 1) node.refuse("YAML tags are not allowed");
    if (open_.size() >= kMaxDepth)
      throw Error(LimitKind::Depth, fmt::format("the spec is nested more than {} deep", kMaxDepth),
                  node.place);
    return node;
  }

  /// yaml-cpp lets a quote run on to the end of the file, and turns \frac into a form feed.
  void readQuoted(YamlNode& node, std::string_view written, const YAML::Mark& mark) const {
    const char quote = written[0];
    std::size_t end = 1;
    for (; end < written.size(); ++end) {
      const char next = end + 1 < written.size() ? written[end + 1] : '\0';
      if (quote == '"' && written[end] == '\\') {
        if (std::string_view("\\\"nu/").find(next) == std::string::npos) node.refuse(kBackslashAdvice);
        ++end;
      } else if (written[end] == quote) {
        if (quote == '"' || next != quote) break;
        ++end;
      }
    }
    if (end >= written.size()) node.refuse("this quote is never closed");
    node.folded = written.substr(0, end).find('\n') != std::string::npos;
    // Where the quote is the user's own, the text starts after it.
    if (lines_[node.place.line - 1]
            .substr(std::min<std::size_t>(mark.column, lines_[node.place.line - 1].size()))
            .starts_with(quote))
      ++node.place.column;
  }

  void open(YamlNode node, YAML::anchor_t anchor) {
    open_.push_back(std::move(node));
    openedAt_.emplace_back(anchor, expandedNodes_);
  }

  void close() {
    anchoredSizes_[openedAt_.back().first] = expandedNodes_ - openedAt_.back().second;
    openedAt_.pop_back();
    YamlNode node = std::move(open_.back());
    open_.pop_back();
    add(std::move(node));
  }

  void add(YamlNode node) {
    if (!open_.empty()) {
      open_.back().items.push_back(std::move(node));
    } else if (documents_ == 0) {
      root_ = std::move(node);
    }
  }

  std::vector<std::string_view> lines_;
  std::string_view source_;
  std::string file_;
  std::vector<YamlNode> open_;
  YamlNode root_;
  int documents_ = 0;

  std::optional<Place> firstAnchor_;
  std::uint64_t expandedNodes_ = 0;
  std::vector<std::pair<YAML::anchor_t, std::uint64_t>> openedAt_;  // There is one for each of `open_`.
  std::map<YAML::anchor_t, std::uint64_t> anchoredSizes_;
};

/// Undoes what copying from a web page does: a Markdown fence around the text, and no-break spaces in the
/// indentation or after a key. Every line keeps its number.
std::string withoutPasteDamage(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  const bool fenced = trim(text).starts_with("```");
  std::vector<std::string> lines;
  for (const std::string_view original : split(text, '\n')) {
    std::string& line = lines.emplace_back(fenced && original.starts_with("```") ? "" : original);
    for (std::size_t at = line.find(kNoBreakSpace); at != std::string::npos;
         at = line.find(kNoBreakSpace, at + 1)) {
      const std::size_t before = line.find_last_not_of(" -", at - 1);
      if (at == 0 || before == std::string::npos || line[before] == ':')
        line.replace(at, kNoBreakSpace.size(), " ");
    }
  }
  return join(lines, "\n");
}

std::string explain(const YAML::Exception& error) {
  if (error.msg.find("escape") != std::string::npos || error.msg.find("hex") != std::string::npos)
    return kBackslashAdvice;
  if (error.msg.find("anchor") != std::string::npos || error.msg.find("alias") != std::string::npos) {
    return "YAML takes '*' and '&' as aliases and anchors, which are not allowed; put a game in single "
           "quotes";
  }
  return "this is not valid YAML: " + error.msg;
}

}  // namespace

YamlNode parseYaml(const std::string& pasted, const std::string& file) {
  const std::string text = withoutPasteDamage(pasted);
  const std::string quoted = quoteLiteralGames(text, file);
  TreeBuilder builder(text, quoted, file);
  // With a byte-order mark, yaml-cpp does not guess at another encoding.
  std::istringstream input("\xEF\xBB\xBF" + quoted);
  try {
    YAML::Parser parser(input);
    // An empty second document is harmless. Some input yields empty ones for ever.
    for (int document = 0; parser.HandleNextDocument(builder); ++document) {
      if (document == 2) refuse("this is not one valid YAML document", {file, 1, 1, {}});
    }
  } catch (const YAML::Exception& error) {
    refuse(explain(error), builder.placeOf(error.mark));
  }
  YamlNode root = builder.take();
  if (root.place.file.empty()) root.place = {file, 1, 1, {}};
  return root;
}

}  // namespace konane
