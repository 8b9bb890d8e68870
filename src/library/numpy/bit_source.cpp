#include "library/numpy/bit_source.h"

#include <bit>
#include <cmath>
#include <random>
#include <utility>
#include <vector>

#include "library/numpy/arrays.h"
#include "library/numpy/strided.h"

namespace tracelab::library::numpy {
namespace {

using Wide = BitSource::Wide;

constexpr Wide kPcgMultiplier = (Wide{0x2360ED051FC65DA4} << 64U) | 0x4385DF649FCCF645U;

// Cuts a source's words into pieces of `bits` bits, low ones first.
struct Pieces {
  std::uint64_t next() {
    if (bits == 64) return source->next64();
    if (bits_left == 0) {
      word = source->next32();
      bits_left = 32;
    }
    const std::uint64_t piece = word & ((std::uint64_t{1} << bits) - 1);
    word >>= bits;
    bits_left -= bits;
    return piece;
  }

  // Draws until one lies in [0, largest], under the smallest mask that covers it.
  std::uint64_t masked(std::uint64_t largest) {
    const std::uint64_t mask = ~std::uint64_t{0} >> std::countl_zero(largest);
    std::uint64_t value = next() & mask;
    while (value > largest) value = next() & mask;
    return value;
  }

  // Lemire's method: the high half of a product, unless its low half would bias it.
  std::uint64_t scaled(std::uint64_t largest) {
    const Wide span = Wide{largest} + 1;
    const std::uint64_t low_half = ~std::uint64_t{0} >> (64 - bits);
    if (largest == low_half) return next();
    const std::uint64_t threshold = (low_half - largest) % (largest + 1);
    Wide product = next() * span;
    while ((product & low_half) < threshold) product = next() * span;
    return static_cast<std::uint64_t>(product >> bits);
  }

  BitSource* source;
  unsigned bits;
  std::uint64_t word = 0;
  unsigned bits_left = 0;
};

// `edges` are those of the ziggurat's 256 layers. The first stands for the base, with its tail.
double ziggurat_normal(BitSource& source, const double* edges, bool is_single) {
  const auto narrowed = [&](double x) { return is_single ? static_cast<float>(x) : x; };
  const auto density = [](double x) { return std::exp(-0.5 * x * x); };
  const double tail = edges[255];
  const double unit = is_single ? 0x1p-23 : 0x1p-52;
  for (;;) {
    const std::uint64_t word = is_single ? source.next32() : source.next64();
    const std::size_t layer = word & 0xFFU;
    const std::uint64_t steps = (word >> 9U) & ((std::uint64_t{1} << 52U) - 1);
    const double x = narrowed(static_cast<double>(steps) * unit * narrowed(edges[layer]));
    const double sign = (word & 0x100U) != 0 ? -1 : 1;
    const double inner = layer == 1 ? 0 : edges[(layer + 255) % 256];
    if (x < inner) return sign * x;
    while (layer == 0) {
      const double beyond =
          narrowed(narrowed(-1 / tail) * narrowed(std::log1p(-source.fraction(is_single))));
      if (-2 * std::log1p(-source.fraction(is_single)) > beyond * beyond) {
        return ((steps & 0x100U) != 0 ? -1 : 1) * (narrowed(tail) + beyond);
      }
    }
    const double floor = density(edges[layer]);
    const double height = ((density(inner) - floor) * source.fraction(is_single)) + floor;
    if (height < density(x)) return sign * x;
  }
}

Tensor room_for_draws(Interpreter& py, const Value& count, DType dtype) {
  Tensor draws{dtype, {python::to_index(py, count)}};
  py.spend(draws.size());
  return draws;
}

Value draw_floats(Interpreter& py, Args args) {
  auto& source = args.self<BitSource>();
  const bool is_single = py.truth(args[2]);
  Tensor draws = room_for_draws(py, args[1], is_single ? DType::Float32 : DType::Float64);
  for (std::int64_t i = 0; i < draws.size(); ++i) draws.set_number(i, source.fraction(is_single));
  return make_array(py, std::move(draws));
}

Value draw_normals(Interpreter& py, Args args) {
  auto& source = args.self<BitSource>();
  const bool is_single = py.truth(args[2]);
  const Tensor edges = args[3].is_none() ? Tensor{} : numbers_of(py, args[3]);
  if (edges && (edges.dtype() != DType::Float64 || edges.size() != 256)) {
    fail(ErrorKind::Value, "a ziggurat has 256 edges");
  }
  Tensor draws = room_for_draws(py, args[1], is_single ? DType::Float32 : DType::Float64);
  for (std::int64_t i = 0; i < draws.size(); ++i) {
    draws.set_number(i, edges ? ziggurat_normal(source, edges.data<double>(), is_single)
                              : source.polar_normal());
  }
  return make_array(py, std::move(draws));
}

Value draw_integers(Interpreter& py, Args args) {
  const Tensor limits = numbers_of(py, args[1]);
  const std::int64_t bits = python::to_index(py, args[2]);
  if (limits.dtype() != DType::UInt64 || bits < 1 || 64 % bits != 0) {
    fail(ErrorKind::Value, "the limits must be uint64, and the bits divide 64");
  }
  const bool is_masked = py.truth(args[3]);
  Pieces wide{.source = &args.self<BitSource>(), .bits = 64};
  Pieces narrow{.source = wide.source, .bits = std::min(static_cast<unsigned>(bits), 32U)};
  Tensor draws{DType::UInt64, limits.shape()};
  auto* out = draws.data<std::uint64_t>();
  for (const std::uint64_t largest : limits.elements<std::uint64_t>()) {
    Pieces& pieces = largest >> narrow.bits == 0 ? narrow : wide;
    *out++ = largest == 0 ? 0 : is_masked ? pieces.masked(largest) : pieces.scaled(largest);
  }
  return make_array(py, std::move(draws));
}

Value new_bit_source(Interpreter& py, Args args) {
  std::vector<std::uint64_t> words;
  for (const Value& word : py.collect(args[1])) {
    words.push_back(python::to_big_index(py, word).low_bits());
  }
  if (words.size() == 1) {
    MersenneTwister twister;
    twister.seed(static_cast<std::uint32_t>(words[0]));
    return py.make<BitSource>(twister);
  }
  if (words.size() != 4) fail(ErrorKind::Value, "a seed has one word or four");
  return py.make<BitSource>((Wide{words[0]} << 64U) | words[1], (Wide{words[2]} << 64U) | words[3]);
}

constexpr NativeDef kBitSourceMembers[] = {
    {"__new__(cls, words)", new_bit_source},
    {"@staticmethod entropy()",
     [](Interpreter&, Args) { return Value::integer(std::random_device{}()); }},
    {"floats(self, count, is_single=False)", draw_floats},
    {"normals(self, count, is_single=False, edges=None)", draw_normals},
    {"integers(self, limits, bits, is_masked)", draw_integers},
};

}  // namespace

constinit const TypeSpec BitSource::kType{.name = "numpy._native.BitSource",
                                          .members = kBitSourceMembers};

BitSource::BitSource(Wide seed, Wide stream)
    : state_{((stream << 1U) | 1U) + seed}, increment_{(stream << 1U) | 1U} {
  state_ = (state_ * kPcgMultiplier) + increment_;
}

std::uint32_t BitSource::next32() {
  if (twister_) return twister_->next();
  if (const auto spare = std::exchange(spare_half_, std::nullopt)) return *spare;
  const std::uint64_t both = next64();
  spare_half_ = static_cast<std::uint32_t>(both >> 32U);
  return static_cast<std::uint32_t>(both);
}

std::uint64_t BitSource::next64() {
  if (twister_) {
    const std::uint64_t high = next32();
    return (high << 32U) | next32();
  }
  state_ = (state_ * kPcgMultiplier) + increment_;
  return std::rotr(static_cast<std::uint64_t>((state_ >> 64U) ^ state_),
                   static_cast<int>(state_ >> 122U));
}

double BitSource::fraction(bool is_single) {
  if (is_single) return (next32() >> 8U) * 0x1p-24;
  return twister_ ? twister_->next_double() : static_cast<double>(next64() >> 11U) * 0x1p-53;
}

double BitSource::polar_normal() {
  if (const auto spare = std::exchange(spare_normal_, std::nullopt)) return *spare;
  for (;;) {
    const double x = (2 * fraction(false)) - 1;
    const double y = (2 * fraction(false)) - 1;
    const double square = (x * x) + (y * y);
    if (square >= 1 || square == 0) continue;
    const double scale = std::sqrt(-2 * std::log(square) / square);
    spare_normal_ = scale * x;
    return scale * y;
  }
}

}  // namespace tracelab::library::numpy
