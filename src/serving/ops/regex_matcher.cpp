#include <algorithm>

#include "base/budget.h"
#include "base/error.h"
#include "base/usage.h"
#include "base/utf8.h"
#include "serving/ops/regex.h"

namespace tracelab::serving {
namespace {

// Backtracks, but never tries a step twice at one place.
class RegexMatcher {
 public:
  RegexMatcher(const Regex& regex, std::string_view text)
      : steps_{regex.steps}, text_{text}, bounds_(2 * static_cast<std::size_t>(regex.group_count)) {
    if (valid_utf8_prefix(text) != text.size()) unsupported("matching bytes that are not UTF-8");
    const std::int64_t tries = std::int64_t{std::ssize(steps_)} * (std::ssize(text) + 1);
    check_allocation(tries);
    was_tried_.resize(tries);
  }

  // Each call must start after a failed one, or at least where the last match ended.
  bool matches_at(std::size_t start, bool must_reach_end) {
    std::ranges::fill(bounds_, 0);
    for (choices_ = {{0, start}}; !choices_.empty();) {
      auto [step, at] = choices_.back();
      choices_.pop_back();
      if (step < 0) {
        bounds_[~step] = at;
        continue;
      }
      while (step < std::ssize(steps_) && take(step, at)) count_work(1);
      if (step == std::ssize(steps_) && (!must_reach_end || at == text_.size())) {
        std::fill_n(&was_tried_[at * steps_.size()], steps_.size(), 0);
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::string_view group(std::size_t index) const {
    return text_.substr(bounds_[2 * index], bounds_[(2 * index) + 1] - bounds_[2 * index]);
  }

 private:
  // Where to go on after a failure; or, with ~bound for a step, the value that the bound gets back.
  struct Choice {
    int step;
    std::size_t at;
  };

  // Moves on, unless the step fails.
  bool take(int& index, std::size_t& at) {
    using Kind = RegexStep::Kind;
    if (std::exchange(was_tried_[(at * steps_.size()) + index], 1) != 0) return false;
    const RegexStep& step = steps_[index];
    bool fits = true;
    switch (step.kind) {
      case Kind::Fork:
        choices_.push_back({index + step.second, at});
        index += step.first;
        return true;
      case Kind::Mark:
        choices_.push_back({~step.first, std::exchange(bounds_[step.first], at)});
        break;
      case Kind::Character:
        fits = at < text_.size() && has(step, next_code_point(text_, at));
        break;
      case Kind::Start: fits = at == 0; break;
      case Kind::End: fits = at == text_.size(); break;
      case Kind::Boundary: fits = is_in_word(at - 1) != is_in_word(at); break;
      case Kind::NoBoundary: fits = is_in_word(at - 1) == is_in_word(at); break;
    }
    index += fits ? 1 : 0;
    return fits;
  }

  static bool has(const RegexStep& step, char32_t character) {
    return std::ranges::any_of(step.characters, [&](const auto& range) {
      return range.first <= character && character <= range.second;
    });
  }

  [[nodiscard]] bool is_in_word(std::size_t at) const {
    return at < text_.size() && (text_[at] == '_' || is_alphanumeric(text_[at]));
  }

  const std::vector<RegexStep>& steps_;
  std::string_view text_;
  std::vector<std::size_t> bounds_;
  std::vector<std::uint8_t> was_tried_;
  std::vector<Choice> choices_;
};

void append_rewritten(std::string& text, std::string_view rewrite, const RegexMatcher& match,
                      int group_count) {
  for (std::size_t at = 0; at < rewrite.size(); ++at) {
    if (rewrite[at] != '\\') {
      text += rewrite[at];
      continue;
    }
    const char escaped = ++at < rewrite.size() ? rewrite[at] : ' ';
    if (escaped == '\\') {
      text += escaped;
    } else if (escaped >= '0' && escaped < '0' + std::min(group_count, 10)) {
      text += match.group(escaped - '0');
    } else {
      unsupported("the replacement ", rewrite);
    }
    check_allocation(std::ssize(text));
  }
  check_allocation(std::ssize(text));
}

}  // namespace

bool matches_whole(const Regex& regex, std::string_view text) {
  return RegexMatcher{regex, text}.matches_at(0, true);
}

std::string replace_matches(const Regex& regex, std::string_view text, std::string_view rewrite,
                            bool replaces_all) {
  RegexMatcher matcher{regex, text};
  std::string replaced;
  std::size_t last_end = std::string_view::npos;
  for (std::size_t at = 0;;) {
    // An empty match does not count where another has just ended.
    if (matcher.matches_at(at, false) && (at != last_end || !matcher.group(0).empty())) {
      append_rewritten(replaced, rewrite, matcher, regex.group_count);
      last_end = at += matcher.group(0).size();
      if (!replaces_all) return replaced.append(text.substr(at));
    } else if (at < text.size()) {
      append_utf8(replaced, next_code_point(text, at));
    } else {
      return replaced;
    }
  }
}

}  // namespace tracelab::serving
