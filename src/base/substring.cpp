#include "base/substring.h"

#include <algorithm>
#include <cstdint>

#include "base/usage.h"

namespace tracelab {
namespace {

// How many places to try between two counts.
std::size_t places_at_once(std::string_view part) {
  constexpr std::size_t kComparisonsAtOnce = 1 << 24;
  return (kComparisonsAtOnce / (part.size() + 1)) + 1;
}

void count_places(std::size_t places, std::string_view part) {
  count_work(static_cast<std::int64_t>(places) * std::ssize(part));
}

}  // namespace

std::size_t find_substring(std::string_view text, std::string_view part, std::size_t from) {
  const std::size_t places = places_at_once(part);
  for (; from <= text.size(); from += places) {
    const std::string_view window = text.substr(from, places + part.size());
    const std::size_t at = window.find(part);
    count_places(std::min({at, places, window.size()}), part);
    if (at != std::string_view::npos) return from + at;
  }
  return std::string_view::npos;
}

std::size_t find_last_substring(std::string_view text, std::string_view part) {
  const std::size_t places = places_at_once(part);
  for (;; text.remove_suffix(places)) {
    const std::size_t from = text.size() - std::min(text.size(), places + part.size());
    const std::size_t at = text.substr(from).rfind(part);
    if (at != std::string_view::npos) return from + at;
    count_places(std::min(places, text.size()), part);
    if (from == 0) return at;
  }
}

}  // namespace tracelab
