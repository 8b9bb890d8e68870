#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "codegen/assembler.h"

namespace tracelab::codegen {

// A processor overlaps the turns of a loop only as far as it can see ahead, and so mostly waits in
// a long chain of dependent instructions. While this lasts, it takes what the assembler is given
// and cuts it into stages. Each is to become a short loop over a strip of columns, which leaves in
// memory what later stages need.
class Stages final : public Assembler::Watcher {
 public:
  // The bytes of a vector that waits for a later stage are at `cursor` plus a multiple of
  // `spacing`.
  Stages(Assembler& code, Local cursor, std::int64_t spacing);
  ~Stages();
  Stages(const Stages&) = delete;
  Stages& operator=(const Stages&) = delete;

  // Between two operations, of which the next takes so many instructions for each group.
  void cut_if_long(int instructions);
  // The code of each stage, which is taken out of the assembler.
  std::vector<std::string> finish();
  [[nodiscard]] std::int64_t memory_used() const { return std::ssize(slots_) * spacing_; }

 private:
  struct Stage {
    std::string code;
    std::set<Local> taken;
    std::set<Local> left;
  };

  void on_get(Local local) override;
  void on_set(Local local) override;

  Assembler& code_;
  std::size_t start_;
  Local cursor_;
  std::int64_t spacing_;
  std::vector<Stage> stages_;
  int length_ = 0;
  // Of each vector local: the stage that sets it, and its place in memory if it needs one.
  std::map<Local, std::size_t> origins_;
  std::map<Local, std::int64_t> slots_;
};

}  // namespace tracelab::codegen
