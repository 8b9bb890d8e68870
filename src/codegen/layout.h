#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "codegen/dataflow.h"

namespace tracelab::codegen {

// Which of an operand's elements goes with each of its user's. The axes are innermost first, and
// neighbours that behave alike are merged: [3] in [2, 5, 3] is {3, stride 1}, {10, stride 0}.
struct Access {
  Access(const Instruction& user, const Value& operand);
  friend bool operator==(const Access&, const Access&) = default;

  [[nodiscard]] bool repeats_innermost() const { return strides[0] == 0; }

  Shape sizes;
  Shape strides;
};

// Instructions that share one walk over rows and columns. A reduction needs its whole row, so a row
// may be walked several times, in passes: each can use what those before it have reduced.
struct Nest {
  std::int64_t size = 1;
  std::int64_t columns = 1;
  bool reduces = false;
  std::vector<int> members;
  // Roughly, in vector instructions: of four elements, and of the whole nest.
  std::int64_t cost = 0;
  [[nodiscard]] std::int64_t work() const { return cost * ((size + 3) / 4); }
  // Whether its arithmetic is worth doing in Stages, and therefore apart from its reductions.
  [[nodiscard]] bool is_staged() const {
    constexpr std::int64_t kLeastCost = 50;
    constexpr std::int64_t kFewestColumns = 64;
    return cost >= kLeastCost && columns >= kFewestColumns;
  }
  [[nodiscard]] std::int64_t rows() const { return size / columns; }
};

// Groups the instructions that `results` need into nests, and orders those.
class Layout {
 public:
  struct Role {
    // Null for an input, a constant and what nothing needs.
    const Nest* nest = nullptr;
    // Whether it has one value for each row, rather than for each column too.
    bool is_per_row = false;
    // That in which it is computed or reduced; for other values per row, the one after them.
    int pass = 0;
    // Whether it is a result, or another nest reads it.
    bool outlives_nest = false;
    bool outlives_pass = false;
  };

  Layout(const Dataflow& flow, std::span<const int> results);
  Layout(const Layout&) = delete;
  Layout& operator=(const Layout&) = delete;

  [[nodiscard]] const std::vector<Nest*>& nests() const { return order_; }
  [[nodiscard]] const Role& role(int id) const { return roles_[id]; }
  // Whether each of the input's elements is read for the last time before the same of `result` is
  // written, so that the two can share their memory.
  [[nodiscard]] bool can_overwrite(int result, int input) const;

 private:
  [[nodiscard]] std::ptrdiff_t position_of(const Nest* nest) const;
  void place(int id);
  bool join(Nest& nest, int id);
  void assign_passes(const Nest& nest);

  const Dataflow& flow_;
  std::vector<Role> roles_;
  // It never grows beyond the room that it starts with.
  std::vector<Nest> nests_;
  std::vector<Nest*> order_;
};

}  // namespace tracelab::codegen
