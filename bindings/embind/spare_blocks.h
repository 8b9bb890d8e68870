#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>

namespace tracelab {

// Small blocks that one thread has freed and will soon want again. Taking one costs a tenth of a
// call to malloc, which locks the heap.
class SpareBlocks {
 public:
  // What to ask malloc for, so that the block will later serve the same request.
  static constexpr std::size_t rounded(std::size_t bytes) {
    return bytes > kLargest ? bytes : (bytes + kStep - 1) / kStep * kStep;
  }

  // Null when there is none.
  [[gnu::always_inline]] void* take(std::size_t bytes) {
    if (bytes > kLargest) return nullptr;
    Shelf& shelf = shelves_[(bytes + kStep - 1) / kStep];
    Block* block = shelf.top;
    if (block != nullptr) shelf = {.top = block->next, .count = shelf.count - 1};
    return block;
  }

  // False when it has enough of that size.
  [[gnu::always_inline]] bool keep(void* block, std::size_t usable_bytes) {
    if (usable_bytes / kStep >= shelves_.size()) return false;
    Shelf& shelf = shelves_[usable_bytes / kStep];
    if (shelf.count == kMostOfOneSize) return false;
    shelf = {.top = new (block) Block{shelf.top}, .count = shelf.count + 1};
    return true;
  }

 private:
  static constexpr std::size_t kStep = 8;
  static constexpr std::size_t kLargest = 256;
  static constexpr std::int32_t kMostOfOneSize = 64;

  struct Block {
    Block* next;
  };
  struct Shelf {
    Block* top = nullptr;
    std::int32_t count = 0;
  };

  std::array<Shelf, (kLargest / kStep) + 1> shelves_{};
};

}  // namespace tracelab
