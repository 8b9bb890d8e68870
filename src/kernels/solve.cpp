#include "kernels/solve.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>

#include "base/error.h"
#include "kernels/cast.h"
#include "kernels/rows.h"

namespace tracelab::kernels {
namespace {

// A matrix and right-hand sides, eliminated together in place.
template <class T>
struct LinearSystem {
  T* matrix;
  T* rhs;
  std::ptrdiff_t size;
  std::ptrdiff_t columns;

  [[nodiscard]] T& at(std::ptrdiff_t row, std::ptrdiff_t column) const {
    return matrix[(row * size) + column];
  }

  static void subtract_multiple(T* row, T factor, const T* other, std::ptrdiff_t count) {
#pragma clang loop unroll(disable) interleave(disable)
    for (std::ptrdiff_t i = 0; i < count; ++i) row[i] -= factor * other[i];
  }

  void transpose() const {
    for (std::ptrdiff_t i = 0; i < size; ++i) {
      for (std::ptrdiff_t j = 0; j < i; ++j) std::swap(at(i, j), at(j, i));
    }
  }

  // Clears what is below the diagonal. Returns the sign of the row permutation, or 0 if singular.
  [[nodiscard]] int eliminate() const {
    int sign = 1;
    for (std::ptrdiff_t k = 0; k < size; ++k) {
      std::ptrdiff_t pivot = k;
      for (std::ptrdiff_t i = k + 1; i < size; ++i) {
        if (std::abs(at(i, k)) > std::abs(at(pivot, k))) pivot = i;
      }
      if (at(pivot, k) == 0) return 0;
      if (pivot != k) {
        std::swap_ranges(&at(k, 0), &at(k, size), &at(pivot, 0));
        std::swap_ranges(rhs + (k * columns), rhs + ((k + 1) * columns), rhs + (pivot * columns));
        sign = -sign;
      }
      for (std::ptrdiff_t i = k + 1; i < size; ++i) {
        const T factor = at(i, k) / at(k, k);
        subtract_multiple(&at(i, k), factor, &at(k, k), size - k);
        subtract_multiple(rhs + (i * columns), factor, rhs + (k * columns), columns);
      }
    }
    return sign;
  }

  void substitute_back() const {
    for (std::ptrdiff_t i = size - 1; i >= 0; --i) {
      T* row = rhs + (i * columns);
      for (std::ptrdiff_t k = i + 1; k < size; ++k) {
        subtract_multiple(row, at(i, k), rhs + (k * columns), columns);
      }
      const T scale = 1 / at(i, i);
      for (std::ptrdiff_t j = 0; j < columns; ++j) row[j] *= scale;
    }
  }
};

template <class T>
void solve_in_place(Tensor& matrices, Tensor& rhs, bool transposed) {
  const auto size = static_cast<std::ptrdiff_t>(rhs.dim(-2));
  const auto columns = static_cast<std::ptrdiff_t>(rhs.dim(-1));
  for (std::int64_t i = 0; i * size * columns < rhs.size(); ++i) {
    const LinearSystem<T> system{matrices.data<T>() + (i * size * size),
                                 rhs.data<T>() + (i * size * columns), size, columns};
    if (transposed) system.transpose();
    if (system.eliminate() == 0) {
      fail(ErrorKind::InvalidArgument, "the matrix is singular, so it has no inverse");
    }
    system.substitute_back();
  }
}

// Like TensorFlow, it adds logarithms, where a product of pivots could overflow on the way.
template <class T>
void find_determinants(Tensor& matrices, Tensor& result) {
  const auto size = static_cast<std::ptrdiff_t>(matrices.dim(-1));
  for (std::int64_t i = 0; i < result.size(); ++i) {
    const LinearSystem<T> system{matrices.data<T>() + (i * size * size), nullptr, size, 0};
    int sign = system.eliminate();
    T logarithm = 0;
    for (std::ptrdiff_t k = 0; sign != 0 && k < size; ++k) {
      if (system.at(k, k) < 0) sign = -sign;
      logarithm += static_cast<T>(std::log(double{std::abs(system.at(k, k))}));
    }
    result.data<T>()[i] = static_cast<T>(sign * std::exp(double{logarithm}));
  }
}

// Returns whether the matrix is positive definite.
template <class T>
bool factor_in_place(const LinearSystem<T>& system) {
  for (std::ptrdiff_t k = 0; k < system.size; ++k) {
    for (std::ptrdiff_t i = k; i < system.size; ++i) {
      T known = 0;
      for (std::ptrdiff_t j = 0; j < k; ++j) known += system.at(i, j) * system.at(k, j);
      const T rest = system.at(i, k) - known;
      if (i == k && rest <= 0) return false;
      system.at(i, k) = i == k ? std::sqrt(rest) : rest / system.at(k, k);
    }
  }
  return true;
}

template <class T>
void find_cholesky_factors(Tensor& matrices) {
  const auto size = static_cast<std::ptrdiff_t>(matrices.dim(-1));
  for (std::int64_t first = 0; first < matrices.size(); first += size * size) {
    const LinearSystem<T> system{matrices.data<T>() + first, nullptr, size, 0};
    const bool exists = factor_in_place(system);
    for (std::ptrdiff_t i = 0; i < size * size; ++i) {
      if (i % size > i / size) {
        system.matrix[i] = 0;
      } else if (!exists) {
        system.matrix[i] = std::numeric_limits<T>::quiet_NaN();
      }
    }
  }
}

Tensor working_copy(const Tensor& x) { return cast(x, working_dtype(x.dtype())).clone(); }

}  // namespace

Tensor solve(const Tensor& matrix, const Tensor& rhs, bool transposed) {
  Tensor factors = working_copy(matrix);
  Tensor result = working_copy(rhs);
  const bool is_double = result.dtype() == DType::Float64;
  (is_double ? solve_in_place<double> : solve_in_place<float>)(factors, result, transposed);
  return cast(result, rhs.dtype());
}

Tensor inverse(const Tensor& matrix, bool transposed) {
  Tensor identities = Tensor::zeros(matrix.dtype(), matrix.shape());
  const std::int64_t size = matrix.dim(-1);
  for (std::int64_t row = 0; size > 0 && row < matrix.size() / size; ++row) {
    identities.set_number((row * size) + (row % size), 1);
  }
  return solve(matrix, identities, transposed);
}

Tensor determinant(const Tensor& matrix) {
  Tensor factors = working_copy(matrix);
  Tensor result{factors.dtype(),
                Shape{std::span{matrix.shape().data(), matrix.shape().size() - 2}}};
  const bool is_double = result.dtype() == DType::Float64;
  (is_double ? find_determinants<double> : find_determinants<float>)(factors, result);
  return cast(result, matrix.dtype());
}

Tensor cholesky(const Tensor& matrix) {
  Tensor factors = working_copy(matrix);
  const bool is_double = factors.dtype() == DType::Float64;
  (is_double ? find_cholesky_factors<double> : find_cholesky_factors<float>)(factors);
  return cast(factors, matrix.dtype());
}

}  // namespace tracelab::kernels
