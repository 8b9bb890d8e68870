// `operator new` and `delete` for the Wasm builds, which report the heap's size to the memory
// budget. The standard library's other forms end in these.
#include <malloc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>

#include "base/usage.h"
#include "spare_blocks.h"

namespace {

using tracelab::SpareBlocks;

constexpr std::size_t kVectorBytes = 16;

// These count as in use, and come to a few hundred KB at most.
constinit thread_local SpareBlocks plain_spares;
constinit thread_local SpareBlocks aligned_spares;

// With the word that malloc keeps before each block.
std::int64_t footprint_of(void* block) {
  return static_cast<std::int64_t>(malloc_usable_size(block) + sizeof(std::size_t));
}

void free_counted(void* block) {
  tracelab::count_freed(footprint_of(block));
  std::free(block);
}

void* counted(void* block) {
  if (block == nullptr) throw std::bad_alloc{};
  if (tracelab::count_allocated(footprint_of(block))) return block;
  free_counted(block);
  throw std::bad_alloc{};
}

void give_back(SpareBlocks& spares, void* block) {
  if (block != nullptr && !spares.keep(block, malloc_usable_size(block))) free_counted(block);
}

}  // namespace

// Not inlined, as the engine has thousands of calls to each.
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  if (void* spare = plain_spares.take(bytes)) return spare;
  return counted(std::malloc(SpareBlocks::rounded(bytes)));
}

[[gnu::noinline]] void* operator new(std::size_t bytes, std::align_val_t alignment) {
  const std::size_t wanted = std::max(static_cast<std::size_t>(alignment), kVectorBytes);
  if (void* spare = wanted == kVectorBytes ? aligned_spares.take(bytes) : nullptr) return spare;
  return counted(memalign(wanted, SpareBlocks::rounded(bytes)));
}

[[gnu::noinline]] void operator delete(void* block) noexcept { give_back(plain_spares, block); }

[[gnu::noinline]] void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  give_back(aligned_spares, block);
}
