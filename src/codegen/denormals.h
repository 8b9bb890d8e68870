#pragma once

#include <utility>
#include <vector>

#include "codegen/vectors.h"

// TensorFlow flushes denormal products to zero, which in Wasm costs four times the product itself.
// These leave the flush out wherever it is sure to change nothing.
namespace tracelab::codegen {

// Term::least_exponent, as far as the term's value or operands show it.
int least_exponent_of(const Term& term);

// Whether it is a constant so large that adding a denormal to it changes nothing.
bool absorbs_denormals(const Term& term);

// Denormals become zeros of the same sign.
const Term* flushed(const Term* x);

// A bet, while it lasts, that no factor is tiny without being zero. One test of a factor then
// spares the flush of several products. Whoever bets must be able to do the work again, without.
class NoTinyFactors {
 public:
  explicit NoTinyFactors(Vectors& vectors) : vectors_{vectors} { vectors.bet = this; }
  ~NoTinyFactors();
  NoTinyFactors(const NoTinyFactors&) = delete;
  NoTinyFactors& operator=(const NoTinyFactors&) = delete;

  // Tests the factors of a product, if that shows it to be normal or zero.
  void cover(const Term* product);
  // Pushes whether the bet is lost.
  void push_loss() const;

 private:
  void test(const Term* factor);

  Vectors& vectors_;
  // With the least exponents that they had before.
  std::vector<std::pair<const Term*, int>> tested_;
  // Orders as the least magnitude other than zero does.
  const Term* lowest_ = nullptr;
};

}  // namespace tracelab::codegen
