// A count after ^, or in superscript, repeats the cell or the brackets before it. The runs are written out
// before a position is read, so every reader of cells has them. Brackets without a count are left alone.
#include "base/repeats.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace konane {
namespace {

// A short text could otherwise ask for gigabytes.
constexpr std::int64_t kMostCharacters = 4'000'000;

constexpr std::u32string_view kRaised = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏᵐⁱʲᵃᵇ";
constexpr std::string_view kLowered = "0123456789+-nkmijab";
constexpr char32_t kVariantSelector = U'\uFE0F';  // This follows a stone that was copied as an emoji.

bool isRaised(char32_t sign) { return kRaised.find(sign) != std::string::npos; }
bool isRowBreak(char32_t sign) { return sign == U'|' || sign == U'\n'; }
bool isDigitSign(char32_t sign) { return sign >= U'0' && sign <= U'9'; }
bool isLetterSign(char32_t sign) { return (sign | 0x20) >= U'a' && (sign | 0x20) <= U'z'; }

class RunWriter {
 public:
  RunWriter(std::u32string_view source, const Letters& letters, const std::function<bool(char32_t)>& isCell)
      : source_(source), letters_(letters), isCell_(isCell) {}

  /// Gives the offset in the source of each character of the long text.
  std::vector<std::uint32_t> write() && {
    std::vector<std::size_t> opened;
    while (next_ < source_.size()) {
      const char32_t sign = source_[next_];
      std::size_t start = written_.size();
      if (startsCount()) fail(next_, "a count must follow a cell or a run in brackets, as in (xo)^3");
      written_.push_back(static_cast<std::uint32_t>(next_++));
      if (peek() == kVariantSelector) ++next_;
      if (sign == U'(') opened.push_back(start);
      const bool closes = sign == U')' && !opened.empty();
      if (closes) {
        start = opened.back();
        opened.pop_back();
      }
      if (!startsCount() || sign == U'(' || isSpace(sign) || isRowBreak(sign)) continue;
      if (sign == U')' && !closes) fail(next_ - 1, "this bracket was never opened");
      if (sign == U'…') fail(next_ - 1, "a count after '…' may repeat one dot or three; use brackets");
      const std::vector<std::uint32_t> run(
          written_.begin() + static_cast<std::ptrdiff_t>(start) + int{closes}, written_.end() - int{closes});
      written_.resize(start);
      repeat(run);
    }
    if (!opened.empty()) fail(written_.at(opened.back()), "this bracket is never closed");
    return std::move(written_);
  }

 private:
  [[nodiscard]] char32_t peek(std::size_t ahead = 0) const {
    return next_ + ahead < source_.size() ? source_[next_ + ahead] : 0;
  }
  [[nodiscard]] bool startsCount() const { return peek() == U'^' || isRaised(peek()); }
  [[noreturn]] void fail(std::size_t offset, const std::string& message) const {
    refuse(message, placeAt(source_, offset));
  }

  std::string takeRaisedCount() {
    std::string text;
    for (; isRaised(peek()); ++next_) text += kLowered[kRaised.find(peek())];
    return text;
  }

  std::string takeBracketedCount() {
    const std::size_t start = next_;
    for (int depth = 0; next_ == start || depth > 0; ++next_) {
      if (peek() == 0) fail(start, "this bracket is never closed");
      depth += int{peek() == U'(' || peek() == U'{'} - int{peek() == U')' || peek() == U'}'};
    }
    return encodeUtf8(source_.substr(start, next_ - start));
  }

  /// Without brackets, a count is digits, a letter, or a product such as 2n.
  std::string takeBareCount() {
    const std::size_t start = next_;
    while (isDigitSign(peek())) ++next_;
    if (isLetterSign(peek()) && (next_ == start || letters_.contains(static_cast<char>(peek())))) ++next_;
    if (next_ == start) fail(start - 1, "a count must follow '^', as in (xo)^3");
    const bool goesOn = peek() == U'+' || (peek() == U'-' && isDigitSign(peek(1)) && !isCell_(peek(1)));
    if (goesOn) fail(start, "put this count in brackets, as in (xo)^(n+1)");
    if (next_ > start + 1 && isCell_(source_[next_ - 1]))
      fail(start, "this count may end in a cell; put it in brackets, as in ^(2)");
    return encodeUtf8(source_.substr(start, next_ - start));
  }

  std::int64_t takeCount() {
    const std::size_t start = next_;
    if (peek() == U'^') ++next_;
    const bool hasName =
        source_.substr(next_).starts_with(U"max(") || source_.substr(next_).starts_with(U"min(");
    if (hasName) next_ += 3;
    std::string text = hasName ? encodeUtf8(source_.substr(next_ - 3, 3)) : "";
    text += next_ == start                     ? takeRaisedCount()
            : peek() == U'(' || peek() == U'{' ? takeBracketedCount()
                                               : takeBareCount();
    std::int64_t count = 0;
    try {
      count = countIn(text, letters_);
    } catch (const Error& error) {
      fail(start, error.what());
    }
    if (count < 0) fail(start, fmt::format("a run cannot be repeated {} times", count));
    return count;
  }

  void repeat(std::vector<std::uint32_t> run) {
    const std::size_t start = next_;
    const std::int64_t count = takeCount();
    const auto breaks = [&](std::uint32_t offset) { return isRowBreak(source_[offset]); };
    for (const std::uint32_t offset : run) {
      if (std::u32string_view(U"/;,").find(source_[offset]) != std::string::npos)
        fail(offset, "a run may hold only cells, and '|' between its rows");
    }
    const auto firstBreak = std::ranges::find_if(run, breaks);
    const bool hasRows = firstBreak != run.end();
    // The copies of (xo|ox) are whole rows, so a break must part each from the next.
    const bool needsBreak = hasRows && !breaks(run.front()) && !breaks(run.back());
    if (needsBreak) run.push_back(*firstBreak);
    if (std::ssize(written_) + count * std::ssize(run) > kMostCharacters)
      throw Error(LimitKind::Size,
                  "a position with its runs written out has at most " + counted(kMostCharacters, "character"),
                  placeAt(source_, start));
    for (std::int64_t copy = 0; copy < count && !run.empty(); ++copy)
      written_.insert(written_.end(), run.begin(), run.end());
    if (needsBreak && count > 0) written_.pop_back();
    if (hasRows) avoidEmptyRow();
  }

  /// A run of rows may bring a break of its own to one that follows it, or may have no copies at all.
  void avoidEmptyRow() {
    std::size_t ahead = 0;
    while (peek(ahead) == U' ') ++ahead;
    if (peek(ahead) != 0 && !isRowBreak(peek(ahead))) return;
    const auto last = std::find_if(written_.rbegin(), written_.rend(),
                                   [&](std::uint32_t offset) { return source_[offset] != U' '; });
    if (last == written_.rend()) {
      next_ = std::min(next_ + ahead + 1, source_.size());
    } else if (isRowBreak(source_[*last])) {
      written_.erase(last.base() - 1, written_.end());
    }
  }

  std::u32string_view source_;
  const Letters& letters_;
  const std::function<bool(char32_t)>& isCell_;
  std::size_t next_ = 0;
  std::vector<std::uint32_t> written_;
};

}  // namespace

bool hasRepeats(std::string_view text) {
  const bool isAscii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  if (isAscii) return text.find('^') != std::string::npos;
  return std::ranges::any_of(narrowed(decodeUtf8(text)),
                             [](char32_t sign) { return sign == U'^' || isRaised(sign); });
}

WrittenOut::WrittenOut(std::string_view text, const Letters& letters,
                       const std::function<bool(char32_t)>& isCell)
    : source_(narrowed(decodeUtf8(text))) {
  std::erase(source_, U'\r');
  origins_ = RunWriter(source_, letters, isCell).write();
  std::u32string characters;
  for (const std::uint32_t offset : origins_) characters += source_[offset];
  text_ = encodeUtf8(characters);
}

Error WrittenOut::placedInSource(const Error& error) const {
  if (error.place().line == 0 || !error.place().file.empty()) return error;
  std::size_t offset = 0;
  for (int line = 1; line < error.place().line && offset < origins_.size(); ++offset)
    line += int{source_[origins_[offset]] == U'\n'};
  offset += error.place().column - 1;
  return restated(error, error.what(),
                  placeAt(source_, offset < origins_.size() ? origins_[offset] : source_.size()));
}

}  // namespace konane
