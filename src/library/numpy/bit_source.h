#pragma once

#include <cstdint>
#include <optional>

#include "library/stdlib/mersenne_twister.h"
#include "python/vm/interpreter.h"

namespace tracelab::library::numpy {

// The stream of bits behind np.random: MT19937 for the legacy functions, PCG64 for a Generator.
class BitSource : public python::Object {
 public:
  static const python::TypeSpec kType;
  __extension__ using Wide = unsigned __int128;

  explicit BitSource(const MersenneTwister& twister) : twister_{twister} {}
  BitSource(Wide seed, Wide stream);

  std::uint32_t next32();
  std::uint64_t next64();
  // In [0, 1), with the 24 bits of a float or the 53 of a double.
  double fraction(bool is_single);
  // By Marsaglia's polar method, which makes two at a time.
  double polar_normal();

 private:
  // Absent for PCG64.
  std::optional<MersenneTwister> twister_;
  Wide state_ = 0;
  Wide increment_ = 0;
  std::optional<std::uint32_t> spare_half_;
  std::optional<double> spare_normal_;
};

}  // namespace tracelab::library::numpy
