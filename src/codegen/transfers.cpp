#include "codegen/transfers.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tracelab::codegen {
namespace {

constexpr int kVectorBytes = 16;

// Calls `use(at, log2 of the size)` for pieces of 8, 4, 2 and 1 bytes that make up `bytes`.
template <class Use>
void for_each_piece(int bytes, Use use) {
  for (int at = 0; at < bytes;) {
    const int log = std::bit_width(static_cast<unsigned>(bytes - at)) - 1;
    use(at, log);
    at += 1 << log;
  }
}

Simd sized(Simd for_one_byte, int log) {
  return static_cast<Simd>(std::to_underlying(for_one_byte) + log);
}

void load_bytes(Assembler& code, Local target, Address from, int bytes) {
  if (bytes >= kVectorBytes) {
    code.get(from.base).memory(Simd::Load, from.offset).set(target);
    return;
  }
  code.get(code.constant({})).set(target);
  for_each_piece(bytes, [&](int at, int log) {
    code.get(from.base).get(target).memory(sized(Simd::Load8Lane, log), from.offset + at);
    code.lane(at >> log).set(target);
  });
}

void store_bytes(Assembler& code, Local source, Address to, int bytes) {
  if (bytes >= kVectorBytes) {
    code.get(to.base).get(source).memory(Simd::Store, to.offset);
    return;
  }
  for_each_piece(bytes, [&](int at, int log) {
    code.get(to.base).get(source).memory(sized(Simd::Store8Lane, log), to.offset + at);
    code.lane(at >> log);
  });
}

// From four bytes at the start of each local.
const Term* spread_bytes(const Term* x) {
  for (const Local local : x->locals) {
    x->vectors->code().get(local).simd(Simd::Int16FromUInt8).simd(Simd::Int32FromUInt16).set(local);
  }
  return x->dtype == DType::Bool ? x->vectors->apply(Lanewise::Negate, x) : x;
}

const Term* gather_bytes(const Term* x) {
  const Term* ones = x->vectors->apply(Lanewise::Negate, x);
  for (const Local local : ones->locals) {
    x->vectors->code().get(local).get(local).shuffle({0, 4, 8, 12}).set(local);
  }
  return ones;
}

// How much of the memory one local stands for.
int stride_of(DType dtype) { return size_of(dtype) == 1 ? Term::kGroup : kVectorBytes; }

}  // namespace

const Term* load(Vectors& vectors, DType dtype, Address from, int count) {
  const Term* x = vectors.add_term(dtype, (count + Term::kGroup - 1) / Term::kGroup);
  const int bytes = count * static_cast<int>(size_of(dtype));
  const int stride = stride_of(dtype);
  for (int i = 0; i < std::ssize(x->locals); ++i) {
    load_bytes(vectors.code(), x->local(i), {from.base, from.offset + (i * stride)},
               std::min(stride, bytes - (i * stride)));
  }
  return size_of(dtype) == 1 ? spread_bytes(x) : x;
}

const Term* load_uniform(Vectors& vectors, DType dtype, Address from) {
  const Term* x = vectors.add_term(dtype, 0);
  const bool is_byte = size_of(dtype) == 1;
  const Simd splat = is_byte        ? Simd::Load8Splat
                     : x->is_wide() ? Simd::Load64Splat
                                    : Simd::Load32Splat;
  vectors.code().get(from.base).memory(splat, from.offset).set(x->local(0));
  return is_byte ? spread_bytes(x) : x;
}

void store(const Term* x, Address to, int count) {
  if (x->dtype == DType::Bool) x = gather_bytes(x);
  const int bytes = count * static_cast<int>(size_of(x->dtype));
  const int stride = stride_of(x->dtype);
  for (int at = 0; at < bytes; at += stride) {
    store_bytes(x->vectors->code(), x->local(at / stride), {to.base, to.offset + at},
                std::min(stride, bytes - at));
  }
}

const Term* call_kernel(std::uintptr_t row, const Term* x, const Term* y) {
  constexpr Address kFirst{Assembler::kScratch};
  constexpr Address kSecond{Assembler::kScratch, kScratchOfCalls / 2};
  Vectors& vectors = *x->vectors;
  Assembler& code = vectors.code();
  const int groups = std::max(x->groups(), y != nullptr ? y->groups() : 0);
  const int count = std::max(1, groups * Term::kGroup);
  store(x, kFirst, count);
  if (y != nullptr) store(y, kSecond, count);
  code.get(kFirst.base);
  if (y != nullptr) code.get(kSecond.base).integer(kSecond.offset).op(Op::Add);
  code.get(kFirst.base).call({row, y != nullptr ? 3 : 2}, count);
  return groups == 0 ? load_uniform(vectors, x->dtype, kFirst)
                     : load(vectors, x->dtype, kFirst, count);
}

}  // namespace tracelab::codegen
