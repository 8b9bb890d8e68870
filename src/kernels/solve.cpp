#include "kernels/solve.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>

#include "base/error.h"
#include "base/usage.h"
#include "kernels/arrays.h"
#include "kernels/cast.h"
#include "kernels/rows.h"

namespace tracelab::kernels {
namespace {

// One of the matrices in the last two axes.
template <class T>
Matrix<T> matrix_in(Tensor& matrices, std::int64_t index) {
  const std::int64_t rows = matrices.dim(-2);
  const std::int64_t columns = matrices.dim(-1);
  return array_over(matrices.data<T>() + (index * rows * columns), rows, columns);
}

// A matrix and right-hand sides, eliminated together in place.
template <class T>
struct LinearSystem {
  Matrix<T> matrix;
  Matrix<T> rhs;
  std::size_t size = matrix.shape(0);

  static void subtract_multiple(Matrix<T>& rows, std::size_t row, T factor, std::size_t other,
                                std::size_t from = 0) {
    count_work(static_cast<std::int64_t>(rows.shape(1) - from));
    for (std::size_t j = from; j < rows.shape(1); ++j) rows(row, j) -= factor * rows(other, j);
  }

  static void swap_rows(Matrix<T>& rows, std::size_t row, std::size_t other) {
    for (std::size_t j = 0; j < rows.shape(1); ++j) std::swap(rows(row, j), rows(other, j));
  }

  void transpose() {
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < i; ++j) std::swap(matrix(i, j), matrix(j, i));
    }
  }

  // Clears what is below the diagonal. Returns the sign of the row permutation, or 0 if singular.
  [[nodiscard]] int eliminate() {
    int sign = 1;
    for (std::size_t k = 0; k < size; ++k) {
      std::size_t pivot = k;
      for (std::size_t i = k + 1; i < size; ++i) {
        if (std::abs(matrix(i, k)) > std::abs(matrix(pivot, k))) pivot = i;
      }
      if (matrix(pivot, k) == 0) return 0;
      if (pivot != k) {
        swap_rows(matrix, k, pivot);
        swap_rows(rhs, k, pivot);
        sign = -sign;
      }
      for (std::size_t i = k + 1; i < size; ++i) {
        const T factor = matrix(i, k) / matrix(k, k);
        subtract_multiple(matrix, i, factor, k, k);
        subtract_multiple(rhs, i, factor, k);
      }
    }
    return sign;
  }

  void substitute_back() {
    for (std::size_t i = size; i-- > 0;) {
      for (std::size_t k = i + 1; k < size; ++k) subtract_multiple(rhs, i, matrix(i, k), k);
      const T scale = 1 / matrix(i, i);
      for (std::size_t j = 0; j < rhs.shape(1); ++j) rhs(i, j) *= scale;
    }
  }
};

template <class T>
void solve_in_place(Tensor& matrices, Tensor& rhs, bool transposed) {
  for (std::int64_t i = 0; i * rhs.dim(-2) * rhs.dim(-1) < rhs.size(); ++i) {
    LinearSystem<T> system{matrix_in<T>(matrices, i), matrix_in<T>(rhs, i)};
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
  for (std::int64_t i = 0; i < result.size(); ++i) {
    LinearSystem<T> system{matrix_in<T>(matrices, i), array_over<T>(nullptr, matrices.dim(-1), 0)};
    int sign = system.eliminate();
    T logarithm = 0;
    for (std::size_t k = 0; sign != 0 && k < system.size; ++k) {
      if (system.matrix(k, k) < 0) sign = -sign;
      logarithm += static_cast<T>(std::log(double{std::abs(system.matrix(k, k))}));
    }
    result.data<T>()[i] = static_cast<T>(sign * std::exp(double{logarithm}));
  }
}

// Returns whether the matrix is positive definite.
template <class T>
bool factor_in_place(Matrix<T>& matrix) {
  for (std::size_t k = 0; k < matrix.shape(0); ++k) {
    for (std::size_t i = k; i < matrix.shape(0); ++i) {
      count_work(static_cast<std::int64_t>(k));
      T known = 0;
      for (std::size_t j = 0; j < k; ++j) known += matrix(i, j) * matrix(k, j);
      const T rest = matrix(i, k) - known;
      if (i == k && rest <= 0) return false;
      matrix(i, k) = i == k ? std::sqrt(rest) : rest / matrix(k, k);
    }
  }
  return true;
}

template <class T>
void find_cholesky_factors(Tensor& matrices) {
  for (std::int64_t index = 0; index * matrices.dim(-2) * matrices.dim(-1) < matrices.size();
       ++index) {
    Matrix<T> matrix = matrix_in<T>(matrices, index);
    const bool exists = factor_in_place<T>(matrix);
    for (std::size_t i = 0; i < matrix.shape(0); ++i) {
      for (std::size_t j = 0; j < matrix.shape(1); ++j) {
        if (j > i) {
          matrix(i, j) = 0;
        } else if (!exists) {
          matrix(i, j) = std::numeric_limits<T>::quiet_NaN();
        }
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
