#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "codegen/compiled.h"
#include "codegen/lowering.h"

namespace tracelab {
class ThreadPool;
}

namespace tracelab::codegen {

// Generated code for nodes that run once, one after another.
class CompiledRegion final : public Compiled {
 public:
  // An argument that `is_expendable` marks may be written over, where nothing else holds it.
  CompiledRegion(const Dataflow& flow, const Values& results, std::vector<char> is_expendable);

  // Puts the results at the start of `spare`, whose tensors are all empty before, and assigns to
  // the variables. If it returns false it has changed nothing, and the kernels must do the work.
  bool run(Arguments arguments, Tensors& spare, ThreadPool& pool) const;
  [[nodiscard]] std::int64_t fuel() const { return 1 + (work_ / kWorkOfFuel); }

 private:
  // A function: one nest that threads may share, or several small ones.
  struct Phase {
    std::unique_ptr<Code> code;
    std::int64_t parts = 1;
    std::int64_t work_of_part = 0;
  };
  // A result or a variable's new value.
  struct Product {
    DType dtype;
    Shape shape;
    // Unless code computes it, it is one of these three.
    int argument = -1;
    int earlier_product = -1;
    Tensor constant;
    // An argument whose place it may take.
    int donor = -1;
    bool is_computed = false;
  };

  void add_products(const Dataflow& flow, const Layout& layout, const Values& values,
                    std::vector<char> is_expendable, std::vector<Home>& homes);
  void add_phases(const Dataflow& flow, const Layout& layout, const std::vector<Home>& homes);
  static Tensor tensor_for(const Product& product, Arguments arguments, const Tensors& earlier);
  static void share(const Phase& phase, const Workspace& workspace, ThreadPool& pool);

  // The results, the variables' values, and the failure if there can be one.
  std::vector<Product> products_;
  std::size_t result_count_;
  bool can_fail_;
  std::vector<Phase> phases_;
  std::int64_t work_ = 0;
};

}  // namespace tracelab::codegen
