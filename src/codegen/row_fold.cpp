#include "codegen/row_fold.h"

#include "codegen/operations.h"
#include "kernels/reduce.h"

namespace tracelab::codegen {

RowFold::RowFold(Vectors& vectors, kernels::Binary op, DType dtype, std::int64_t length)
    : vectors_{vectors},
      op_{op},
      length_{length},
      identity_{vectors.constant(kernels::identity_of(op, dtype))},
      running_{vectors.add_term(dtype, kLanes / Term::kGroup)},
      last_few_{vectors.add_term(dtype, 0)} {
  vectors.assign(running_, identity_);
  vectors.assign(last_few_, identity_);
}

const Term* RowFold::lanes(int first, int count) const {
  return vectors_.groups_of(running_, first / Term::kGroup, count / Term::kGroup);
}

void RowFold::fold_into(const Term* running, const Term* x) {
  vectors_.assign(running, write_binary(op_, running, x));
}

void RowFold::add(const Term* x, int first, int count, int stretch) {
  if (stretch == kLanes) {
    fold_into(lanes(first, count), x);
  } else if (count == kNarrowLanes) {
    fold_into(lanes(0, kNarrowLanes), x);
  } else {
    for (int i = 0; i < count; ++i) fold_into(last_few_, vectors_.element(x, i));
  }
}

void RowFold::narrow() {
  for (int first = kNarrowLanes; first < kLanes; first += kNarrowLanes) {
    fold_into(lanes(0, kNarrowLanes), lanes(first, kNarrowLanes));
  }
}

const Term* RowFold::result() {
  if (length_ < kNarrowLanes) return write_binary(op_, last_few_, identity_);
  const Term* four = write_binary(op_, lanes(0, Term::kGroup), lanes(Term::kGroup, Term::kGroup));
  const auto pair = [&](int lane) {
    const Term* low = vectors_.element(four, lane);
    return write_binary(op_, low, vectors_.element(four, lane + 2));
  };
  const Term* even = pair(0);
  return write_binary(op_, last_few_, write_binary(op_, even, pair(1)));
}

}  // namespace tracelab::codegen
