// A merge sort that stays in bounds whatever `<` answers. Short lists take the same steps as in
// CPython, so even one with a NaN in it comes out in the same order.
#include <algorithm>
#include <numeric>
#include <span>

#include "python/types/sequence.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

class KeySorter {
 public:
  KeySorter(Interpreter& py, const std::vector<Value>& keys) : py_{py}, keys_{keys} {}

  // Recurses once for each halving.
  void sort(std::span<std::size_t> order) {
    constexpr std::size_t kShortest = 64;
    if (order.size() < kShortest) {
      insert_after_first_run(order);
      return;
    }
    const std::size_t half = order.size() / 2;
    sort(order.first(half));
    sort(order.subspan(half));
    if (less(order[half], order[half - 1])) merge(order, half);
  }

 private:
  bool less(std::size_t left, std::size_t right) {
    py_.spend(1);
    return py_.truth(py_.compare(Comparison::Less, keys_[left], keys_[right]));
  }

  void insert_after_first_run(std::span<std::size_t> order) {
    if (order.size() < 2) return;
    const bool descends = less(order[1], order[0]);
    std::size_t sorted = 2;
    while (sorted < order.size() && less(order[sorted], order[sorted - 1]) == descends) ++sorted;
    if (descends) std::ranges::reverse(order.first(sorted));
    for (; sorted < order.size(); ++sorted) {
      const std::size_t item = order[sorted];
      std::size_t low = 0;
      for (std::size_t high = sorted; low < high;) {
        const std::size_t middle = std::midpoint(low, high);
        if (less(item, order[middle])) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      std::shift_right(&order[low], &order[sorted] + 1, 1);
      order[low] = item;
    }
  }

  void merge(std::span<std::size_t> order, std::size_t half) {
    const std::vector<std::size_t> left(order.data(), order.data() + half);
    std::size_t right = half;
    std::size_t out = 0;
    for (const std::size_t item : left) {
      while (right < order.size() && less(order[right], item)) order[out++] = order[right++];
      order[out++] = item;
    }
  }

  Interpreter& py_;
  const std::vector<Value>& keys_;
};

}  // namespace

std::vector<Value> sorted_items(Interpreter& py, std::vector<Value> items, const Value& key,
                                bool reverse) {
  std::vector<Value> keys;
  keys.reserve(items.size());
  for (const Value& item : items) keys.push_back(key.is_none() ? item : py.call(key, {item}));
  std::vector<std::size_t> order(items.size());
  std::iota(order.begin(), order.end(), 0);
  // Reversing twice keeps equal items in their order.
  if (reverse) std::ranges::reverse(order);
  KeySorter{py, keys}.sort(order);
  if (reverse) std::ranges::reverse(order);
  for (std::size_t i = 0; i < order.size(); ++i) keys[i] = std::move(items[order[i]]);
  return keys;
}

}  // namespace tracelab::python
