// `operator new` and `delete` for the Wasm builds, which report the heap's size to the memory
// budget. The standard library's other forms end in these.
#include <malloc.h>

#include <cstdint>
#include <cstdlib>
#include <new>

#include "base/usage.h"

namespace {

// With the word that malloc keeps before each block.
std::int64_t footprint_of(void* block) {
  return static_cast<std::int64_t>(malloc_usable_size(block) + sizeof(std::size_t));
}

void* counted(void* block) {
  if (block != nullptr && tracelab::count_allocated(footprint_of(block))) return block;
  ::operator delete(block);
  throw std::bad_alloc{};
}

}  // namespace

void* operator new(std::size_t bytes) { return counted(std::malloc(bytes)); }

void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return counted(memalign(static_cast<std::size_t>(alignment), bytes));
}

void operator delete(void* block) noexcept {
  if (block == nullptr) return;
  tracelab::count_freed(footprint_of(block));
  std::free(block);
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  ::operator delete(block);
}
