#include "codegen/nest_writer.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/function_ref.h"
#include "codegen/denormals.h"
#include "codegen/operations.h"
#include "codegen/row_fold.h"
#include "codegen/stages.h"

namespace tracelab::codegen {
namespace {

using Kind = Instruction::Kind;

// The columns in one part of a single row: whole blocks, whatever their size.
constexpr std::int64_t kColumnsOfPart = 192;

// In groups. More overlap better, until they crowd the sixteen registers of x86.
int block_size_for(const Nest& nest) {
  constexpr std::int64_t kCostOfLongCode = 1200;
  if (nest.is_staged() || nest.cost > kCostOfLongCode) return 2;
  return nest.columns <= 4 * Term::kGroup ? 4 : 3;
}

class NestWriter {
 public:
  NestWriter(FunctionWriter& function, const Nest& nest, bool in_parts)
      : function_{function},
        vectors_{function.vectors},
        code_{vectors_.code()},
        nest_{nest},
        in_parts_{in_parts},
        block_{Term::kGroup * block_size_for(nest)},
        row_{code_.add_integer()},
        column_{code_.add_integer()} {}

  void write() {
    for (const int id : nest_.members) {
      for (const Value& operand : instruction(id).operands) prepare(operand.id);
      prepare(id);
    }
    if (nest_.rows() == 1) {
      write_row();
      return;
    }
    (in_parts_ ? code_.get(Assembler::kBegin) : code_.integer(0)).set(row_).open(Op::Loop);
    write_row();
    code_.get(row_).integer(1).op(Op::Add).set(row_).get(row_);
    (in_parts_ ? code_.get(Assembler::kEnd) : code_.integer(nest_.rows())).op(Op::Less);
    code_.branch(Op::BranchIf, 0).op(Op::End);
  }

 private:
  // A value in memory, as the row at hand sees it.
  struct Stream {
    int id;
    Access access;
    Address start;
    // If it stays the same along the row.
    const Term* uniform = nullptr;
  };
  // Some columns from `column_ + first` on, and the terms that hold values' elements there.
  struct Block {
    int first = 0;
    int count = 0;
    std::map<int, const Term*> computed;
    std::map<std::size_t, const Term*> loaded;
  };

  [[nodiscard]] const Instruction& instruction(int id) const {
    return function_.flow.instructions[id];
  }
  [[nodiscard]] const Layout::Role& role(int id) const { return function_.layout.role(id); }
  [[nodiscard]] bool is_member(int id) const { return role(id).nest == &nest_; }
  [[nodiscard]] bool has_home(int id) const { return function_.homes[id].buffer != Home::kNowhere; }
  [[nodiscard]] std::int64_t width_of(int id) const {
    return static_cast<std::int64_t>(size_of(instruction(id).dtype));
  }

  // What is the same for every row.
  void prepare(int id) {
    if (!is_member(id) && instruction(id).size == 1) {
      per_row_[id] = function_.scalar(id);
    } else if (has_home(id) && !addresses_.contains(id)) {
      addresses_[id] = function_.address_of(id);
    }
  }

  void write_row() {
    int last_pass = 0;
    for (const int id : nest_.members) {
      last_pass = std::max(last_pass, role(id).pass);
      if (!role(id).is_per_row || instruction(id).kind == Kind::Reduce) open_streams(id);
    }
    for (int pass = 0; pass <= last_pass; ++pass) {
      std::vector<int> columns;
      std::vector<int> reductions;
      for (const int id : nest_.members) {
        if (role(id).pass != pass) continue;
        if (instruction(id).kind == Kind::Reduce) {
          reductions.push_back(id);
        } else if (!role(id).is_per_row) {
          columns.push_back(id);
        } else {
          per_row_[id] = compute(id, [&](const Value& operand) { return of_row(id, operand); });
        }
      }
      if (!columns.empty() && (reductions.empty() || nest_.is_staged())) {
        write_plain_pass(std::exchange(columns, {}));
      }
      if (!reductions.empty()) write_reducing_pass(columns, reductions);
    }
    for (const int id : nest_.members) {
      if (!role(id).is_per_row) continue;
      if (nest_.rows() == 1) function_.scalars[id] = per_row_[id];
      if (has_home(id)) store(per_row_[id], start_of_row(id, whole(id), 1), 1);
    }
  }

  [[nodiscard]] Access whole(int id) const {
    return {instruction(id), {id, instruction(id).shape}};
  }

  // The element that goes with the row's first, where the user has `columns` to a row.
  Address start_of_row(int id, const Access& access, std::int64_t columns) {
    if (nest_.rows() == 1) return {addresses_[id]};
    code_.get(addresses_[id]);
    std::int64_t rows_inside = 1;
    for (std::size_t axis = 0; axis < access.sizes.size(); ++axis) {
      const std::int64_t scale = axis == 0 ? columns : 1;
      const std::int64_t steps = access.sizes[axis] / scale;
      if (access.strides[axis] != 0 && steps > 1) {
        code_.get(row_).integer(rows_inside).op(Op::Divide);
        if (axis + 1 < access.sizes.size()) code_.integer(steps).op(Op::Remainder);
        code_.integer(access.strides[axis] * scale * width_of(id)).op(Op::Multiply).op(Op::Add);
      }
      rows_inside *= steps;
    }
    const Local start = code_.add_integer();
    code_.set(start);
    return {start};
  }

  const Term* of_row(int user, const Value& operand) {
    if (const auto known = per_row_.find(operand.id); known != per_row_.end()) return known->second;
    return load_uniform(vectors_, instruction(operand.id).dtype,
                        start_of_row(operand.id, {instruction(user), operand}, 1));
  }

  [[nodiscard]] std::size_t find_stream(int id, const Access& access) const {
    const auto matches = [&](const Stream& each) { return each.id == id && each.access == access; };
    return std::ranges::find_if(streams_, matches) - streams_.begin();
  }

  void open_streams(int id) {
    for (const Value& operand : instruction(id).operands) {
      const Access access{instruction(id), operand};
      if (is_member(operand.id) || instruction(operand.id).size == 1 ||
          find_stream(operand.id, access) < streams_.size()) {
        continue;
      }
      const Address start = start_of_row(operand.id, access, nest_.columns);
      streams_.push_back({operand.id, access, start});
      if (access.repeats_innermost()) {
        streams_.back().uniform = load_uniform(vectors_, instruction(operand.id).dtype, start);
      }
    }
    if (role(id).is_per_row) return;
    if (has_home(id)) {
      streams_.push_back({id, whole(id), start_of_row(id, whole(id), nest_.columns)});
    } else if (role(id).outlives_pass) {
      streams_.push_back({id, whole(id), {Assembler::kScratch, scratch_used_}});
      scratch_used_ += (nest_.columns * width_of(id) + 15) / 16 * 16;
      if (scratch_used_ > kScratchBytes) throw Declined{};
    }
  }

  Address address_in(const Block& block, const Stream& stream) {
    const Local address = code_.add_integer();
    const std::int64_t width = width_of(stream.id);
    code_.get(column_)
        .integer(width)
        .op(Op::Multiply)
        .get(stream.start.base)
        .op(Op::Add)
        .set(address);
    return {address, stream.start.offset + (block.first * width)};
  }

  const Term* in_block(Block& block, int user, const Value& operand) {
    for (const auto* terms : {&block.computed, &per_row_}) {
      if (const auto known = terms->find(operand.id); known != terms->end()) return known->second;
    }
    const std::size_t index = find_stream(operand.id, {instruction(user), operand});
    const Stream& stream = streams_[index];
    if (stream.uniform != nullptr) return stream.uniform;
    const Term*& term = block.loaded[index];
    if (term == nullptr) {
      term = load(vectors_, instruction(operand.id).dtype, address_in(block, stream), block.count);
    }
    return term;
  }

  const Term* compute(int id, FunctionRef<const Term*(const Value&)> term_of) {
    const Instruction& op = instruction(id);
    SmallVector<const Term*, 3> x;
    for (const Value& operand : op.operands) x.push_back(term_of(operand));
    switch (op.kind) {
      case Kind::Unary: return write_unary(op.unary, x[0]);
      case Kind::Binary: return write_binary(op.binary, x[0], x[1]);
      case Kind::Select: return vectors_.select(x[0], x[1], x[2]);
      default: return write_cast(x[0], op.dtype);
    }
  }

  Block compute_block(const std::vector<int>& members, int first, int count) {
    Block block{.first = first, .count = count};
    for (const int id : members) {
      const Term* term =
          compute(id, [&](const Value& operand) { return in_block(block, id, operand); });
      block.computed[id] = term;
    }
    return block;
  }

  // After all of the block's loads, so that a result may take the place of an input.
  void store_block(const Block& block) {
    for (const auto& [id, term] : block.computed) {
      const std::size_t index = find_stream(id, whole(id));
      if (index < streams_.size()) store(term, address_in(block, streams_[index]), block.count);
    }
  }

  void write_reducing_pass(const std::vector<int>& members, const std::vector<int>& reductions) {
    std::vector<RowFold> folds;
    folds.reserve(reductions.size());
    for (const int id : reductions) {
      folds.emplace_back(vectors_, instruction(id).binary, instruction(id).dtype, nest_.columns);
    }
    const auto fold_columns = [&](int count, int block_size) {
      for (int first = 0; first < count; first += block_size) {
        const std::size_t mark = vectors_.mark();
        Block block = compute_block(members, first, std::min(block_size, count - first));
        for (std::size_t i = 0; i < folds.size(); ++i) {
          const Term* x = in_block(block, reductions[i], instruction(reductions[i]).operands[0]);
          folds[i].add(x, first, block.count, count);
        }
        store_block(block);
        vectors_.release(mark);
      }
    };
    const std::int64_t rest = nest_.columns % RowFold::kLanes;
    code_.integer(0).set(column_);
    if (rest < nest_.columns) {
      code_.open(Op::Loop);
      fold_columns(RowFold::kLanes, RowFold::kLanes / 2);
      repeat_while_below(RowFold::kLanes, [&] { code_.integer(nest_.columns - rest); });
      for (RowFold& fold : folds) fold.narrow();
    }
    fold_columns(static_cast<int>(rest), RowFold::kNarrowLanes);
    for (std::size_t i = 0; i < folds.size(); ++i) per_row_[reductions[i]] = folds[i].result();
  }

  // Ends a loop over columns.
  void repeat_while_below(int step, FunctionRef<void()> push_limit) {
    code_.get(column_).integer(step).op(Op::Add).set(column_).get(column_);
    push_limit();
    code_.op(Op::Less).branch(Op::BranchIf, 0).op(Op::End);
  }

  // With `bets`, it leaves the loops over columns, having stored nothing, where the bet is lost.
  // Returns the size of its code.
  std::size_t write_block(const std::vector<int>& members, int count, bool bets,
                          Stages* stages = nullptr) {
    const std::size_t start = code_.size();
    const std::size_t mark = vectors_.mark();
    std::optional<NoTinyFactors> bet;
    if (bets) bet.emplace(vectors_);
    vectors_.stages = stages;
    const Block block = compute_block(members, 0, count);
    vectors_.stages = nullptr;
    if (bets) {
      bet->push_loss();
      code_.branch(Op::BranchIf, stages != nullptr ? 2 : 1);
    }
    store_block(block);
    vectors_.release(mark);
    return code_.size() - start;
  }

  // A loop for each stage, over the next few blocks. False, with nothing written, if what they
  // leave for each other would not fit.
  bool write_strip(const std::vector<int>& members, bool bets, Local limit) {
    constexpr int kBlocks = 16;
    const Local first = code_.add_integer();
    const Local end = code_.add_integer();
    const Local cursor = code_.add_integer();
    // The odd vector keeps the places from all falling in the same sets of the cache.
    Stages stages{code_, cursor, (kBlocks + 1) * std::ssize(Bytes16{})};
    write_block(members, block_, bets, &stages);
    const std::vector<std::string> bodies = stages.finish();
    if (scratch_used_ + stages.memory_used() > kScratchBytes) return false;

    code_.get(column_).set(first).get(column_).integer(kBlocks * block_).op(Op::Add).set(end);
    code_.get(end).get(limit).get(end).get(limit).op(Op::Less).op(Op::Select).set(end);
    for (const std::string& body : bodies) {
      code_.get(Assembler::kScratch).integer(scratch_used_).op(Op::Add).set(cursor);
      code_.get(first).set(column_).open(Op::Loop).append(body);
      code_.get(cursor).integer(sizeof(Bytes16)).op(Op::Add).set(cursor);
      repeat_while_below(block_, [&] { code_.get(end); });
    }
    return true;
  }

  bool is_worth_betting(const std::vector<int>& members) {
    constexpr std::int64_t kFewestElements = 1024;
    if (nest_.size < kFewestElements) return false;
    const std::size_t start = code_.size();
    const std::size_t careful = write_block(members, block_, false);
    const std::size_t betting = write_block(members, block_, true);
    code_.take_since(start);
    return 20 * betting < 19 * careful;
  }

  void write_plain_pass(const std::vector<int>& members) {
    const std::int64_t rest = nest_.columns % block_;
    const std::int64_t blocks_end = nest_.columns - rest;
    const bool has_range = in_parts_ && nest_.rows() == 1 && !nest_.reduces;
    const Local limit = code_.add_integer();
    if (has_range) {
      code_.get(Assembler::kBegin).integer(kColumnsOfPart).op(Op::Multiply).set(column_);
      code_.get(Assembler::kEnd).integer(kColumnsOfPart).op(Op::Multiply).integer(blocks_end);
      push_is_before_last_part();
      code_.op(Op::Select).set(limit);
    } else {
      code_.integer(0).set(column_).integer(blocks_end).set(limit);
    }
    const auto write_loop = [&](bool bets) {
      code_.get(column_).get(limit).op(Op::Less).open(Op::If).open(Op::Loop);
      if (!nest_.is_staged() || !write_strip(members, bets, limit)) {
        write_block(members, block_, bets);
        code_.get(column_).integer(block_).op(Op::Add).set(column_);
      }
      code_.get(column_).get(limit).op(Op::Less).branch(Op::BranchIf, 0).op(Op::End);
      code_.op(Op::End);
    };
    if (blocks_end > 0 && is_worth_betting(members)) write_loop(true);
    if (blocks_end > 0) write_loop(false);
    if (rest == 0) return;
    code_.open(Op::Block);
    if (has_range) {
      push_is_before_last_part();
      code_.branch(Op::BranchIf, 0);
    }
    write_block(members, static_cast<int>(rest), false);
    code_.op(Op::End);
  }

  void push_is_before_last_part() {
    code_.get(Assembler::kEnd).integer(parts_of(nest_)).op(Op::Less);
  }

  FunctionWriter& function_;
  Vectors& vectors_;
  Assembler& code_;
  const Nest& nest_;
  bool in_parts_;
  // In columns.
  int block_;
  Local row_;
  Local column_;
  std::map<int, Local> addresses_;
  std::map<int, const Term*> per_row_;
  std::vector<Stream> streams_;
  std::int64_t scratch_used_ = kScratchOfCalls;
};

}  // namespace

Local FunctionWriter::address_of(int id) {
  Assembler& code = vectors.code();
  const Home home = homes[id];
  const Local address = code.add_integer();
  code.integer(home.offset);
  if (home.buffer != Home::kFixed)
    code.get(Assembler::kBuffers).load_integer(4 * home.buffer).op(Op::Add);
  code.set(address);
  return address;
}

const Term* FunctionWriter::scalar(int id) {
  const Instruction& source = flow.instructions[id];
  const Term*& term = scalars[id];
  if (term == nullptr) {
    term = source.constant ? vectors.constant(source.constant)
                           : load_uniform(vectors, source.dtype, {address_of(id)});
  }
  return term;
}

std::int64_t parts_of(const Nest& nest) {
  if (nest.rows() > 1 || nest.reduces) return nest.rows();
  return (nest.columns + kColumnsOfPart - 1) / kColumnsOfPart;
}

void write_nest(FunctionWriter& function, const Nest& nest, bool in_parts) {
  NestWriter{function, nest, in_parts}.write();
}

}  // namespace tracelab::codegen
