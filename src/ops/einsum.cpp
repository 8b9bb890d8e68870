#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "graph/gradient_context.h"
#include "graph/kernel_context.h"
#include "kernels/contraction.h"
#include "kernels/strided.h"
#include "ops/broadcasting.h"
#include "ops/creation.h"
#include "ops/linear_algebra.h"
#include "ops/shape_rules.h"

namespace tracelab::ops {
namespace {

constexpr std::string_view kEllipsis = "...";

// The labels of one term, before and after its ellipsis.
struct Subscripts {
  explicit Subscripts(std::string_view term) : text{term}, has_ellipsis{term.contains(kEllipsis)} {
    before = term.substr(0, term.find(kEllipsis));
    if (has_ellipsis) after = term.substr(before.size() + kEllipsis.size());
    if (!std::ranges::all_of(labels(), [](char label) { return label >= 'A' && label <= 'z'; })) {
      reject("The einsum subscripts '", term, "' may hold only letters and one ellipsis.");
    }
  }

  [[nodiscard]] std::string labels() const { return concat(before, after); }
  // The axes of `dims` that the ellipsis stands for.
  [[nodiscard]] Shape unlabelled(const Shape& dims) const {
    return dims_between(dims, static_cast<int>(before.size()),
                        static_cast<int>(dims.size() - after.size()));
  }

  std::string_view text;
  bool has_ellipsis;
  std::string_view before;
  std::string_view after;
};

struct Equation {
  std::vector<Subscripts> inputs;
  Subscripts output;
};

Equation parse_equation(const Attrs& attrs) {
  const std::string_view text = attrs.get<std::string>("equation");
  const std::size_t arrow = text.find("->");
  if (arrow == std::string_view::npos) reject("The einsum equation '", text, "' has no '->'.");
  const std::size_t comma = std::min(text.find(','), arrow);
  Equation equation{.inputs = {Subscripts{text.substr(0, comma)}},
                    .output = Subscripts{text.substr(arrow + 2)}};
  if (comma != arrow) equation.inputs.emplace_back(text.substr(comma + 1, arrow - comma - 1));
  if (std::ssize(equation.inputs) != attrs.get<std::int64_t>("N")) {
    reject("The einsum equation '", text, "' needs ", equation.inputs.size(), " inputs.");
  }
  return equation;
}

// What the inputs say about the size of each label, and about the axes of the ellipsis.
class LabelSizes {
 public:
  void learn(const Subscripts& term, const PartialShape& shape) {
    const std::string labels = term.labels();
    (term.has_ellipsis ? expect_rank_at_least : expect_rank)(
        shape, static_cast<int>(labels.size()), concat("The einsum input '", term.text, "'"));
    for (int i = 0; i < std::ssize(labels); ++i) {
      learn(labels[i],
            shape.dim(i < std::ssize(term.before) ? i : i - static_cast<int>(labels.size())));
    }
    if (!term.has_ellipsis) return;
    ellipsis_ =
        shape.has_rank() ? broadcast_shapes(ellipsis_, term.unlabelled(shape.dims())) : shape;
  }

  [[nodiscard]] const PartialShape& ellipsis() const { return ellipsis_; }

  [[nodiscard]] Shape of(std::string_view labels) const {
    Shape sizes;
    for (const char label : labels) {
      if (!labels_.contains(label))
        reject("No einsum input has the label '", std::string{label}, "'.");
      sizes.push_back(sizes_[labels_.find(label)]);
    }
    return sizes;
  }

  [[nodiscard]] PartialShape shape_for(const Subscripts& term) const {
    if (term.has_ellipsis)
      return concatenate_shapes(concatenate_shapes(of(term.before), ellipsis_), of(term.after));
    if (ellipsis_.rank() > 0)
      reject("The einsum's result needs '...' for the axes without labels.");
    return of(term.before);
  }

 private:
  void learn(char label, std::int64_t size) {
    if (!labels_.contains(label)) {
      labels_ += label;
      sizes_.push_back(size);
    }
    std::int64_t& known = sizes_[labels_.find(label)];
    if (known != size && std::min(known, size) != kUnknownDim) {
      reject("The einsum label '", std::string{label}, "' has the sizes ", known, " and ", size,
             ".");
    }
    known = std::max(known, size);
  }

  std::string labels_;
  Shape sizes_;
  PartialShape ellipsis_ = PartialShape::scalar();
};

void einsum_shape(ShapeContext& op) {
  const Equation equation = parse_equation(op.attrs());
  LabelSizes sizes;
  for (int i = 0; i < op.input_count(); ++i) sizes.learn(equation.inputs[i], op.shape(i));
  op.set_shape(0, sizes.shape_for(equation.output));
}

// The axes of the ellipsis are broadcast, and get labels that no equation can hold.
void einsum_kernel(KernelContext& op) {
  const Equation equation = parse_equation(op.attrs());
  LabelSizes sizes;
  for (int i = 0; i < op.input_count(); ++i) sizes.learn(equation.inputs[i], op.input(i).shape());
  const Shape result_shape = sizes.shape_for(equation.output).dims();
  if (sizes.ellipsis().rank() >= 'A') unsupported("an einsum over so many axes");
  std::string hidden;
  for (int label = 0; label < sizes.ellipsis().rank(); ++label) hidden += static_cast<char>(label);

  std::vector<kernels::Labelled> terms;
  for (int i = 0; i < op.input_count(); ++i) {
    const Subscripts& term = equation.inputs[i];
    kernels::Labelled labelled{op.input(i), term.labels()};
    if (term.has_ellipsis) {
      const Shape full = sizes.shape_for(term).dims();
      Shape padded = op.input(i).shape();
      while (padded.size() < full.size()) padded.insert(term.before.size(), 1);
      labelled = {kernels::read(op.input(i), kernels::View{padded}.broadcast_to(full)),
                  concat(term.before, hidden, term.after)};
    }
    terms.push_back(labelled);
  }
  const std::string result = concat(equation.output.before, hidden, equation.output.after);
  op.set_output(0, kernels::contract(terms, result, op.pool()).reshaped(result_shape));
}

Operand einsum(const std::string& equation, const Operands& terms) {
  return terms[0].context().apply(kEinsum, terms, {{"equation", equation}})[0];
}

// The gradient of a term is the einsum of everything else. It is computed with the ellipsis in
// front, where broadcasting can be undone.
Operand term_gradient(GradientContext& op, const Equation& equation, int index) {
  const Subscripts& own = equation.inputs[index];
  const Operand& x = op.input(index);
  Operands factors{op.upstream()};
  std::string given{equation.output.text};
  if (equation.inputs.size() == 2) {
    factors.push_back(op.input(1 - index));
    given = concat(given, ",", equation.inputs[1 - index].text);
  }
  const std::string front{given.contains(kEllipsis) || own.has_ellipsis ? kEllipsis : ""};
  const std::string wanted = front + own.labels();
  std::string reached = front;
  for (const char label : own.labels()) {
    if (given.contains(label)) reached += label;
  }
  Operand gradient = einsum(concat(given, "->", reached), factors);
  // Along a label that only this term has, the gradient repeats.
  if (reached != wanted)
    gradient = einsum(concat(reached, ",", own.text, "->", wanted), {gradient, ones_like(x)});
  if (front.empty()) return gradient;
  if (!own.has_ellipsis || own.before.empty()) return unbroadcast(gradient, x);
  gradient = unbroadcast(gradient, einsum(concat(own.text, "->", wanted), {x}));
  return einsum(concat(wanted, "->", own.text), {gradient});
}

Gradients einsum_gradient(GradientContext& op) {
  const Equation equation = parse_equation(op.attrs());
  Gradients gradients(equation.inputs.size());
  for (int i = 0; i < std::ssize(gradients); ++i) {
    if (op.needs(i)) gradients[i] = term_gradient(op, equation, i);
  }
  return gradients;
}

}  // namespace

constinit const OpDef kEinsum{
    .name = "Einsum",
    .inputs = "inputs: N * T",
    .outputs = "output: T",
    .attrs = "equation: string, N: int, T: numeric",
    .shape = einsum_shape,
    .kernel = einsum_kernel,
    .gradient = einsum_gradient,
};

std::span<const OpDef* const> einsum_ops() {
  static constexpr std::array kOps{&kEinsum};
  return kOps;
}

}  // namespace tracelab::ops
