#pragma once

#include <array>
#include <cstddef>
#include <xsimd/xsimd.hpp>

#include "kernels/matrix_view.h"

// Vectors of one width on every machine, for loops whose data is laid out for that width. Only the
// kernels' own sources may include this.
namespace tracelab::kernels {

template <class T>
inline constexpr Index kLanesOf = kVectorBytes / sizeof(T);

template <class T>
using Vector = xsimd::make_sized_batch_t<T, kLanesOf<T>>;

// As many vectors as each has lanes.
template <class T>
using Square = std::array<Vector<T>, kLanesOf<T>>;

template <class T>
T element_at(const std::byte* address) {
  return *reinterpret_cast<const T*>(address);
}

template <class T>
Vector<T> vector_at(const std::byte* address, std::size_t index = 0) {
  return Vector<T>::load_unaligned(reinterpret_cast<const T*>(address + (index * kVectorBytes)));
}

template <class V>
void store(V vector, std::byte* address, std::size_t index = 0) {
  vector.store_unaligned(reinterpret_cast<V::value_type*>(address + (index * kVectorBytes)));
}

template <class V, std::size_t Lanes>
void transpose(std::array<V, Lanes>& square) {
  xsimd::transpose(square.data(), square.data() + Lanes);
}

// Moves a pointer on where LLVM cannot follow, so that a loop keeps the addresses that it was
// written with: one moving pointer and constant offsets, which V8 needs no addition for.
template <class T>
void step(T*& pointer, Index distance) {
  pointer += distance;
  asm("" : "+r"(pointer));
}

// Read where the compilers cannot see them, so that V8 does not build them anew in every round.
template <class V, class T, std::size_t Count>
std::array<V, Count> in_registers(const std::array<T, Count>& constants) {
  const T* hidden = constants.data();
  step(hidden, 0);
  std::array<V, Count> vectors;
  for (V& vector : vectors) vector = *hidden++;
  return vectors;
}

}  // namespace tracelab::kernels
