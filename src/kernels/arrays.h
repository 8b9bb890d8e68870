#pragma once

#include <array>
#include <cstddef>
#include <xtensor/containers/xadapt.hpp>

// A buffer as an xtensor array of fixed rank, for kernels that index it. Only the kernels' own
// sources may include this. Arithmetic stays in row loops: xtensor's expressions would add a
// broadcasting walker of their own for each op and dtype.
namespace tracelab::kernels {

template <class T, class... Sizes>
auto array_over(T* elements, Sizes... sizes) {
  const std::array shape{static_cast<std::size_t>(sizes)...};
  // Given an lvalue, xtensor would keep a reference to the pointer.
  return xt::adapt(auto{elements}, (static_cast<std::size_t>(sizes) * ...), xt::no_ownership{},
                   shape);
}

template <class T>
using Matrix = decltype(array_over(static_cast<T*>(nullptr), 0, 0));

}  // namespace tracelab::kernels
