#include "codegen/compiled.h"

#include <algorithm>

namespace tracelab::codegen {

Compiled::Workspace::Workspace(const Compiled& compiled, Arguments arguments) {
  if (compiled.temporary_bytes_ > std::ssize(small_)) {
    large_ = std::make_unique_for_overwrite<std::byte[]>(compiled.temporary_bytes_);
  }
  buffers.resize(1 + arguments.size());
  void** next = buffers.data();
  *next++ = large_ != nullptr ? large_.get() : small_;
  for (Tensor* argument : arguments) *next++ = argument->data();
}

std::vector<Home> Compiled::first_homes(const Dataflow& flow) {
  std::vector<Home> homes(flow.instructions.size());
  for (int id = 0; id < std::ssize(homes); ++id) {
    const Instruction& value = flow.instructions[id];
    if (value.kind == Instruction::Kind::Input) homes[id].buffer = 1 + id;
    if (value.constant && value.size > 1) {
      constants_.push_back(value.constant);
      homes[id] = {Home::kFixed, reinterpret_cast<std::intptr_t>(value.constant.data())};
    }
  }
  for (const Dataflow::Write& write : flow.writes) assigned_.push_back(write.argument);
  return homes;
}

Home Compiled::add_temporary(const Instruction& value) {
  // The kernels, which free each tensor at its last use, may need much less.
  constexpr std::int64_t kMostTemporaryBytes = 64 << 20;
  const Home home{0, temporary_bytes_};
  temporary_bytes_ += (value.size * static_cast<std::int64_t>(size_of(value.dtype)) + 15) / 16 * 16;
  if (temporary_bytes_ > kMostTemporaryBytes) throw Declined{};
  return home;
}

bool Compiled::has_aliases(Arguments arguments) const {
  return std::ranges::any_of(
      assigned_, [&](int index) { return std::ranges::count(arguments, arguments[index]) > 1; });
}

std::int32_t Compiled::call(Code::Function function, const Workspace& workspace, std::int64_t begin,
                            std::int64_t end) {
  alignas(16) std::byte scratch[kScratchBytes];
  return function(workspace.buffers.data(), scratch, static_cast<std::int32_t>(begin),
                  static_cast<std::int32_t>(end));
}

}  // namespace tracelab::codegen
