// The tree is built from yaml-cpp's events rather than from its nodes. Only the events show aliases before
// anything is expanded, repeated keys, further documents, and how each scalar was written.
#include "compiler/spec/yaml_tree.hpp"

#include <fmt/format.h>
#include <utf8.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <regex>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "compiler/spec/literal_games.hpp"
#include "compiler/spec/scalar_source.hpp"

namespace konane {
namespace {

// No real spec comes near these two, and both are reached within milliseconds.
constexpr std::size_t kMaxDepth = 50;
constexpr std::uint64_t kMaxExpandedNodes = 100'000;
constexpr std::size_t kLongestExcerpt = 2000;  // Each node keeps a copy of its line.
// A long scalar costs as much to copy as one node for each so many bytes.
constexpr std::size_t kBytesPerNode = 100;

/// yaml-cpp reads the escape \_ as the last byte of a no-break space, and nothing else gives invalid UTF-8.
std::string withWholeSpaces(std::string_view value) {
  std::string whole;
  for (std::size_t at = 0; (at = utf8::find_invalid(value)) != std::string::npos; value.remove_prefix(at + 1))
    whole.append(value.substr(0, at)).append("\u00a0");
  return whole.append(value);
}

/// JSON writes a character such as 𝔾 as two escapes, which yaml-cpp reads only as one.
std::string withJoinedSurrogates(std::string_view text) {
  static const std::regex pair(R"(\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2}))", std::regex::icase);
  std::string joined;
  for (std::size_t at = 0; (at = text.find("\\u")) != std::string::npos;) {
    std::match_results<std::string_view::const_iterator> found;
    const bool isPair =
        std::regex_search(text.begin() + at, text.end(), found, pair, std::regex_constants::match_continuous);
    const auto half = [&](int index) { return std::stoi(found[index], nullptr, 16) & 0x3FF; };
    joined.append(text.substr(0, at))
        .append(isPair ? fmt::format("\\U{:08x}", 0x10000 + (half(1) << 10) + half(2)) : "\\u");
    text.remove_prefix(at + (isPair ? found.length() : 2));
  }
  return joined.append(text);
}

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const std::string& original, const std::string& quoted, std::string file)
      : lines_(split(original, '\n')), source_(quoted), file_(std::move(file)) {}

  YamlNode take() {
    collectComments(source_.size());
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
    const YamlNode node = start(YamlNode::Kind::Null, mark, "");
    if (anchor != YAML::NullAnchor) anchored_[anchor] = {node, 1};
    add(node);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Place place = placeOf(mark);
    if (source_.substr(mark.pos + 1).find_first_of("0123456789") == 0)
      refuse(
          "this may be a nimber or an alias; put a game in single quotes, and give an anchor a name that "
          "starts with a letter",
          place);
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) refuse("an alias cannot stand inside its own anchor", place);
    const auto& [node, size] = found->second;
    size_ += size;
    if ((expanded_ += size) > kMaxExpandedNodes)
      throw Error(LimitKind::Size,
                  "the aliases would expand to more than " + counted(kMaxExpandedNodes, "value"), place);
    add(node);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    collectComments(mark.pos);
    YamlNode node = start(YamlNode::Kind::Scalar, mark, tag);
    node.text = withWholeSpaces(value);
    const ScalarSource written =
        placingErrorsAt(node.place, [&] { return examineScalar(source_, mark.pos, value, lastKey_); });
    node.folded = written.folded;
    if (written.isBlock) {
      collectComments(source_.find('\n', written.start));
      const std::string_view first = lines_[std::min<std::size_t>(node.place.line, lines_.size() - 1)];
      node.place = {file_,
                    node.place.line + 1,
                    static_cast<int>(std::min(first.find_first_not_of(' '), first.size())) + 1,
                    {}};
    } else if (written.isQuoted) {
      // Where the quote is the user's own, the text starts after it.
      const std::string_view line = lines_[node.place.line - 1];
      if (line.substr(std::min<std::size_t>(mark.column, line.size())).starts_with(source_[written.start]))
        ++node.place.column;
    }
    advanceTo(written.end);
    if (!open_.empty() && open_.back().node.kind == YamlNode::Kind::Map &&
        open_.back().node.items.size() % 2 == 0) {
      lastKey_ = value;
      lastKeyColumn_ = mark.column;
      node.comments = comments_ = std::make_shared<std::vector<Comment>>();
    }
    size_ += value.size() / kBytesPerNode;
    if (anchor != YAML::NullAnchor) anchored_[anchor] = {node, 1 + value.size() / kBytesPerNode};
    add(std::move(node));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(start(YamlNode::Kind::List, mark, tag), anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(start(YamlNode::Kind::Map, mark, tag), anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    std::vector<YamlNode>& items = open_.back().node.items;
    std::set<std::string> keys;
    for (std::size_t index = 0; index < items.size(); index += 2) {
      const YamlNode& key = items[index];
      if (key.kind != YamlNode::Kind::Scalar)
        key.refuse("a key must be a word; if this is a game, put it in single quotes");
      if (!keys.insert(key.text).second) key.refuse(fmt::format("the key '{}' is given twice", key.text));
    }
    if (keys.contains("<<")) merge(items, keys);
    close();
  }

 private:
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor;
    std::uint64_t sizeBefore;
  };

  /// Replaces the key `<<` by those keys of its map, or of its maps, that are not given beside it.
  static void merge(std::vector<YamlNode>& items, std::set<std::string>& keys) {
    auto key = items.begin();
    while (key->text != "<<") key += 2;
    const YamlNode merged = key[1];
    items.erase(key, key + 2);
    for (const YamlNode& map : merged.kind == YamlNode::Kind::List ? merged.items : std::vector{merged}) {
      if (map.kind != YamlNode::Kind::Map) map.refuse("the key '<<' takes a map, or a list of maps");
      for (auto pair = map.items.begin(); pair != map.items.end(); pair += 2) {
        if (keys.insert(pair->text).second) items.insert(items.end(), pair, pair + 2);
      }
    }
  }

  void advanceTo(std::size_t offset) {
    for (; scanned_ < std::min(offset, source_.size()); ++scanned_) {
      if (source_[scanned_] != '\n') continue;
      ++scannedLine_;
      lineStart_ = scanned_ + 1;
    }
  }

  /// Gives the comments before `offset` to the last key. A row of a board that starts with '#' would be among
  /// them.
  void collectComments(std::size_t offset) {
    for (; scanned_ < std::min(offset, source_.size()); advanceTo(scanned_ + 1)) {
      const bool startsComment =
          source_[scanned_] == '#' &&
          (scanned_ == 0 || std::string_view(" \t\n,[").find(source_[scanned_ - 1]) != std::string::npos);
      if (!startsComment) continue;
      const std::string_view text = source_.substr(scanned_, source_.find('\n', scanned_) - scanned_);
      YAML::Mark mark;
      mark.line = scannedLine_;
      mark.column = static_cast<int>(scanned_ - lineStart_);
      if (comments_)
        comments_->push_back({{std::string(trim(text)), placeOf(mark)}, mark.column > lastKeyColumn_});
      scanned_ += text.size() - 1;
    }
  }

  [[nodiscard]] YamlNode start(YamlNode::Kind kind, const YAML::Mark& mark, const std::string& tag) {
    ++size_;
    YamlNode node;
    node.kind = kind;
    node.place = placeOf(mark);
    if (documents_ > 0 && kind != YamlNode::Kind::Null)
      node.refuse("a spec is one YAML document; list several games under 'games'");
    // Every scalar is read as text, so the tags that only give its type change nothing.
    const auto isTag = [&](const char* type) { return tag == std::string("tag:yaml.org,2002:") + type; };
    if (tag.size() > 1 &&
        std::ranges::none_of(std::array{"str", "int", "float", "bool", "python/tuple"}, isTag))
      node.refuse("YAML tags are not allowed");
    if (open_.size() >= kMaxDepth)
      throw Error(LimitKind::Depth, fmt::format("the spec is nested more than {} deep", kMaxDepth),
                  node.place);
    return node;
  }

  void open(YamlNode node, YAML::anchor_t anchor) { open_.push_back({std::move(node), anchor, size_ - 1}); }

  void close() {
    OpenNode closed = std::move(open_.back());
    open_.pop_back();
    if (closed.anchor != YAML::NullAnchor)
      anchored_[closed.anchor] = {closed.node, size_ - closed.sizeBefore};
    add(std::move(closed.node));
  }

  void add(YamlNode node) {
    if (open_.empty()) {
      if (documents_ == 0) root_ = std::move(node);
      return;
    }
    YamlNode& parent = open_.back().node;
    if (parent.kind == YamlNode::Kind::Map && parent.items.size() % 2 == 1)
      node.comments = parent.items.back().comments;
    parent.items.push_back(std::move(node));
  }

  std::vector<std::string_view> lines_;
  std::string_view source_;
  std::string file_;
  std::vector<OpenNode> open_;
  YamlNode root_;
  int documents_ = 0;

  std::map<YAML::anchor_t, std::pair<YamlNode, std::uint64_t>> anchored_;  // Each node comes with its size.
  std::uint64_t size_ = 0;                                                 // This counts all nodes so far,
  std::uint64_t expanded_ = 0;  // and this counts those that came from aliases.

  std::size_t scanned_ = 0;  // The source has been searched for comments up to this offset.
  int scannedLine_ = 0;
  std::size_t lineStart_ = 0;
  std::string lastKey_;
  int lastKeyColumn_ = 0;
  std::shared_ptr<std::vector<Comment>> comments_;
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
    return "YAML takes '*' as the start of an alias, and no anchor has this name; put a game in single "
           "quotes";
  }
  return "this is not valid YAML: " + error.msg;
}

}  // namespace

YamlNode parseYaml(const std::string& pasted, const std::string& file) {
  const std::string text = withoutPasteDamage(withJoinedSurrogates(pasted));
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
