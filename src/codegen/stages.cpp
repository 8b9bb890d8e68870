#include "codegen/stages.h"

namespace tracelab::codegen {

Stages::Stages(Assembler& code, Local cursor, std::int64_t spacing)
    : code_{code}, start_{code.size()}, cursor_{cursor}, spacing_{spacing}, stages_(1) {
  code.watcher = this;
}

Stages::~Stages() { code_.watcher = nullptr; }

void Stages::cut_if_long(int instructions) {
  constexpr int kLongest = 20;
  if (length_ >= kLongest) {
    stages_.back().code = code_.take_since(start_);
    stages_.emplace_back();
    length_ = 0;
  }
  length_ += instructions;
}

void Stages::on_set(Local local) { origins_[local] = stages_.size() - 1; }

void Stages::on_get(Local local) {
  const auto origin = origins_.find(local);
  if (origin == origins_.end() || origin->second + 1 == stages_.size()) return;
  stages_[origin->second].left.insert(local);
  stages_.back().taken.insert(local);
  slots_.try_emplace(local, memory_used());
}

std::vector<std::string> Stages::finish() {
  code_.watcher = nullptr;
  stages_.back().code = code_.take_since(start_);
  std::vector<std::string> finished;
  for (const Stage& stage : stages_) {
    for (const Local local : stage.taken)
      code_.get(cursor_).memory(Simd::Load, slots_[local]).set(local);
    code_.append(stage.code);
    for (const Local local : stage.left)
      code_.get(cursor_).get(local).memory(Simd::Store, slots_[local]);
    finished.push_back(code_.take_since(start_));
  }
  return finished;
}

}  // namespace tracelab::codegen
