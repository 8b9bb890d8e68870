#include <algorithm>
#include <optional>

#include "base/budget.h"
#include "base/error.h"
#include "base/utf8.h"
#include "serving/ops/regex.h"

namespace tracelab::serving {
namespace {

class RegexCompiler {
 public:
  explicit RegexCompiler(std::string_view pattern) : pattern_{pattern} {}

  Regex compile() && {
    if (valid_utf8_prefix(pattern_) != pattern_.size()) refuse();
    Steps steps = marked(0, alternatives());
    if (at_ < pattern_.size()) refuse();
    return {std::move(steps), group_count_};
  }

 private:
  using Kind = RegexStep::Kind;
  using Ranges = RegexStep::Ranges;
  using Steps = std::vector<RegexStep>;

  static constexpr int kMostSteps = 20'000;
  static constexpr int kMostCopiedRanges = 1'000'000;
  static constexpr int kMostRepeats = 1000;

  [[noreturn]] void refuse() const { unsupported("the regular expression ", pattern_); }

  [[nodiscard]] bool sees(char character) const {
    return pattern_.substr(at_).starts_with(character);
  }
  bool takes(char character) {
    const bool is_next = sees(character);
    at_ += is_next ? 1 : 0;
    return is_next;
  }
  char32_t next() {
    if (at_ == pattern_.size()) refuse();
    return next_code_point(pattern_, at_);
  }

  static int length(const Steps& steps) { return static_cast<int>(steps.size()); }
  static RegexStep jump(int distance) { return {Kind::Fork, distance, distance}; }
  static Steps one_of(Ranges ranges) {
    return {{.kind = Kind::Character, .characters = std::move(ranges)}};
  }

  void append(Steps& steps, const Steps& more) {
    for (const RegexStep& step : more) copied_ranges_ += std::ssize(step.characters);
    if (length(steps) + length(more) > kMostSteps || copied_ranges_ > kMostCopiedRanges) refuse();
    steps.insert(steps.end(), more.begin(), more.end());
  }

  static Steps marked(int group, Steps steps) {
    steps.insert(steps.begin(), {Kind::Mark, 2 * group});
    steps.push_back({Kind::Mark, (2 * group) + 1});
    return steps;
  }

  Steps alternatives() {
    const DepthGuard guard;
    Steps steps = sequence();
    while (takes('|')) {
      const Steps other = sequence();
      steps.push_back(jump(length(other) + 1));
      steps.insert(steps.begin(), {Kind::Fork, 1, length(steps) + 1});
      append(steps, other);
    }
    return steps;
  }

  Steps sequence() {
    Steps steps;
    while (at_ < pattern_.size() && !sees('|') && !sees(')')) append(steps, repeated(atom()));
    return steps;
  }

  std::optional<int> number() {
    std::optional<int> value;
    while (at_ < pattern_.size() && pattern_[at_] >= '0' && pattern_[at_] <= '9') {
      value = (value.value_or(0) * 10) + (pattern_[at_++] - '0');
      if (*value > kMostRepeats) refuse();
    }
    return value;
  }

  Steps repeated(const Steps& once) {
    std::optional<int> least = 0;
    std::optional<int> most;
    if (takes('+')) {
      least = 1;
    } else if (takes('?')) {
      most = 1;
    } else if (takes('{')) {
      least = number();
      most = takes(',') ? number() : least;
      if (!takes('}')) refuse();
    } else if (!takes('*')) {
      return once;
    }
    if (!least || (most && most < least)) refuse();
    const bool is_lazy = takes('?');
    const auto fork = [&](int more, int enough) -> RegexStep {
      return {Kind::Fork, is_lazy ? enough : more, is_lazy ? more : enough};
    };
    Steps steps;
    for (int count = 0; count < *least; ++count) append(steps, once);
    for (int left = most.value_or(*least + 1) - *least; left > 0; --left) {
      steps.push_back(fork(1, (left * (length(once) + 1)) + (most ? 0 : 1)));
      append(steps, once);
    }
    if (!most) steps.push_back(fork(-length(once), 1));
    return steps;
  }

  Steps atom() {
    switch (const char32_t character = next()) {
      case '(': return group();
      case '[': return one_of(bracketed());
      case '.': return one_of(all_but({{'\n', '\n'}}));
      case '^': return {{Kind::Start}};
      case '$': return {{Kind::End}};
      case '*':
      case '+':
      case '?':
      case '{': refuse();
      case '\\':
        if (takes('b')) return {{Kind::Boundary}};
        return takes('B') ? Steps{{Kind::NoBoundary}} : one_of(escaped());
      default: return one_of({{character, character}});
    }
  }

  Steps group() {
    const bool captures = !takes('?');
    if (!captures && !takes(':')) refuse();
    const int index = captures ? group_count_++ : 0;
    Steps steps = alternatives();
    if (!takes(')')) refuse();
    return captures ? marked(index, std::move(steps)) : steps;
  }

  Ranges bracketed() {
    const bool is_negated = takes('^');
    Ranges ranges;
    do {
      Ranges part = member();
      if (sees('-') && !pattern_.substr(at_ + 1).starts_with(']')) {
        ++at_;
        const char32_t first = only_character(part);
        part = {{first, only_character(member())}};
        if (part[0].second < first) refuse();
      }
      ranges.insert(ranges.end(), part.begin(), part.end());
    } while (!takes(']'));
    return is_negated ? all_but(std::move(ranges)) : ranges;
  }

  Ranges member() {
    const char32_t character = next();
    if (character == '[' && sees(':')) refuse();
    return character == '\\' ? escaped() : Ranges{{character, character}};
  }

  [[nodiscard]] char32_t only_character(const Ranges& ranges) const {
    if (ranges.size() != 1 || ranges[0].first != ranges[0].second) refuse();
    return ranges[0].first;
  }

  Ranges escaped() {
    const char32_t character = next();
    const auto or_opposite = [&](Ranges ranges) {
      return character < 'a' ? all_but(std::move(ranges)) : ranges;
    };
    switch (character) {
      case 'd':
      case 'D': return or_opposite({{'0', '9'}});
      case 's':
      case 'S': return or_opposite({{'\t', '\n'}, {'\f', '\r'}, {' ', ' '}});
      case 'w':
      case 'W': return or_opposite({{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}});
      case 'n': return {{'\n', '\n'}};
      case 'r': return {{'\r', '\r'}};
      case 't': return {{'\t', '\t'}};
      default:
        if (character > '~' || is_alphanumeric(character)) refuse();
        return {{character, character}};
    }
  }

  static Ranges all_but(Ranges ranges) {
    std::ranges::sort(ranges);
    Ranges others;
    char32_t start = 0;
    for (const auto& [first, last] : ranges) {
      if (first > start) others.emplace_back(start, first - 1);
      start = std::max<char32_t>(start, last + 1);
    }
    others.emplace_back(start, kLastCodePoint);
    return others;
  }

  std::string_view pattern_;
  std::size_t at_ = 0;
  int group_count_ = 1;
  std::int64_t copied_ranges_ = 0;
};

}  // namespace

Regex compile_regex(std::string_view pattern) { return RegexCompiler{pattern}.compile(); }

}  // namespace tracelab::serving
