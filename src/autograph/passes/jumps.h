#pragma once

#include <string>

#include "autograph/rewriter.h"

namespace tracelab::autograph {

// The base of the passes that turn a jump into a flag. Whatever follows a statement that may have
// jumped goes under `if not flag`.
class JumpRewriter : public Rewriter {
 public:
  using Rewriter::Rewriter;

 protected:
  // The loop or function that jumps leave.
  struct Exit {
    std::string flag;
    int jumps = 0;
    int jumps_before_block = 0;
  };

  Nodes block(const Nodes& statements) override;

  Exit exit_;
};

// Makes the loop end once `flag` is true.
void stop_loop_on(const std::string& flag, const NodePtr& loop, Conversion& conversion);

}  // namespace tracelab::autograph
