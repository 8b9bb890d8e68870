#include "codegen/compiled_region.h"

#include <algorithm>
#include <new>
#include <optional>
#include <utility>

#include "base/thread_pool.h"

namespace tracelab::codegen {
namespace {

// A host optimizes a function only between its calls, and a lost bet lasts until the next.
constexpr std::int64_t kWorkOfCall = 100'000;

}  // namespace

CompiledRegion::CompiledRegion(const Dataflow& flow, const Values& results,
                               std::vector<char> is_expendable)
    : result_count_{results.size()}, can_fail_{flow.failure.id >= 0} {
  Values values = results;
  for (const Dataflow::Write& write : flow.writes) {
    values.push_back(write.value);
    is_expendable[write.argument] = 1;
  }
  if (can_fail_) values.push_back(flow.failure);
  std::vector<int> ids;
  for (const Value& value : values) {
    ids.push_back(value.id);
    if (value.id < std::ssize(is_expendable)) is_expendable[value.id] = 0;
  }
  const Layout layout{flow, ids};
  std::vector<Home> homes = first_homes(flow);
  add_products(flow, layout, values, std::move(is_expendable), homes);
  for (int id = 0; id < std::ssize(homes); ++id) {
    const Layout::Role& role = layout.role(id);
    if (role.nest != nullptr && role.outlives_nest && homes[id].buffer == Home::kNowhere) {
      homes[id] = add_temporary(flow.instructions[id]);
    }
  }
  add_phases(flow, layout, homes);
}

void CompiledRegion::add_products(const Dataflow& flow, const Layout& layout, const Values& values,
                                  std::vector<char> is_expendable, std::vector<Home>& homes) {
  const int argument_count = static_cast<int>(is_expendable.size());
  int next_buffer = 1 + argument_count;
  for (const Value& value : values) {
    const Instruction& source = flow.instructions[value.id];
    const auto first = std::ranges::find(values, value.id, &Value::id) - values.begin();
    Product product{.dtype = source.dtype, .shape = value.shape, .constant = source.constant};
    if (value.id < argument_count) {
      product.argument = value.id;
    } else if (first < std::ssize(products_)) {
      product.earlier_product = static_cast<int>(first);
    } else if (source.is_computed()) {
      product.is_computed = true;
      homes[value.id].buffer = next_buffer++;
      for (int argument = 0; argument < argument_count && product.donor < 0; ++argument) {
        if (is_expendable[argument] != 0 && flow.instructions[argument].shape == value.shape &&
            layout.can_overwrite(value.id, argument)) {
          product.donor = argument;
          is_expendable[argument] = 0;
        }
      }
    }
    products_.push_back(std::move(product));
  }
}

void CompiledRegion::add_phases(const Dataflow& flow, const Layout& layout,
                                const std::vector<Home>& homes) {
  std::optional<FunctionWriter> function;
  const auto finish = [&](std::int64_t parts, std::int64_t work) {
    phases_.push_back(
        {std::make_unique<Code>(function->vectors.code().integer(0)), parts, work / parts});
    function.reset();
  };
  for (const Nest* nest : layout.nests()) {
    work_ += nest->work();
    const bool in_parts = nest->work() > kWorkOfCall && parts_of(*nest) > 1;
    if (in_parts && function) finish(1, 0);
    if (!function) function.emplace(flow, layout, homes);
    write_nest(*function, *nest, in_parts);
    if (in_parts) finish(parts_of(*nest), nest->work());
  }
  if (function) finish(1, 0);
}

Tensor CompiledRegion::tensor_for(const Product& product, Arguments arguments,
                                  const Tensors& earlier) {
  if (product.is_computed) {
    const bool is_given = product.donor >= 0 && arguments[product.donor]->is_unique();
    return is_given ? *arguments[product.donor] : Tensor{product.dtype, product.shape};
  }
  const Tensor& same = product.argument >= 0          ? *arguments[product.argument]
                       : product.earlier_product >= 0 ? earlier[product.earlier_product]
                                                      : product.constant;
  return same.reshaped(product.shape);
}

void CompiledRegion::share(const Phase& phase, const Workspace& workspace, ThreadPool& pool) {
  const std::int64_t parts_of_call =
      std::max<std::int64_t>(1, kWorkOfCall / (phase.work_of_part + 1));
  parallel_for(&pool, phase.parts, phase.work_of_part, [&](std::int64_t begin, std::int64_t end) {
    // The host has compiled the same for the calling thread, so only memory can be short.
    const Code::Function function = phase.code->function();
    if (function == nullptr) throw std::bad_alloc{};
    for (; begin < end; begin += parts_of_call) {
      call(function, workspace, begin, std::min(end, begin + parts_of_call));
    }
  });
}

bool CompiledRegion::run(Arguments arguments, Tensors& spare, ThreadPool& pool) const {
  for (const Phase& phase : phases_) {
    if (phase.code->function() == nullptr) return false;
  }
  if (has_aliases(arguments)) return false;
  if (spare.size() < products_.size()) spare.resize(products_.size());
  Workspace workspace{*this, arguments};
  for (std::size_t i = 0; i < products_.size(); ++i) {
    spare[i] = tensor_for(products_[i], arguments, spare);
    if (products_[i].is_computed) workspace.buffers.push_back(spare[i].data());
  }
  for (const Phase& phase : phases_) {
    if (phase.parts > 1) {
      share(phase, workspace, pool);
    } else {
      call(phase.code->function(), workspace, 0, 1);
    }
  }
  if (can_fail_ && *std::exchange(spare[products_.size() - 1], {}).data<bool>()) {
    std::ranges::fill(spare, Tensor{});
    return false;
  }
  for (std::size_t i = 0; i < assigned_.size(); ++i) {
    *arguments[assigned_[i]] = std::move(spare[result_count_ + i]);
  }
  return true;
}

}  // namespace tracelab::codegen
