#include "ops/effects.h"

#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graph/gradient_context.h"
#include "graph/host.h"
#include "graph/kernel_context.h"
#include "ops/shape_rules.h"
#include "ops/summaries.h"

namespace tracelab::ops {
namespace {

constexpr Trait kUsesHost = Trait::Stateful | Trait::CallerThread;

void string_format_kernel(KernelContext& op) {
  std::string_view rest = op.attr<std::string>("template");
  const auto& placeholder = op.attr<std::string>("placeholder");
  std::string text;
  int used = 0;
  for (std::size_t place = 0;
       !placeholder.empty() && (place = rest.find(placeholder)) != std::string_view::npos; ++used) {
    text += rest.substr(0, place);
    if (used < op.input_count())
      text += summarize(op.input(used), op.attr<std::int64_t>("summarize"));
    rest.remove_prefix(place + placeholder.size());
  }
  if (used != op.input_count()) {
    reject("The template has ", used, " placeholders for ", op.input_count(), " tensors.");
  }
  op.set_output(0, Tensor::scalar(concat(text, rest)));
}

void print_kernel(KernelContext& op) {
  expect_rank(op.input(0).shape(), 0, "The text to print");
  const auto& target = op.attr<std::string>("output_stream");
  if (target.starts_with("file://")) unsupported("tf.print to a file");
  op.host().print(*op.input(0).data<std::string>() + op.attr<std::string>("end"),
                  target == "stdout" ? report::Stream::Stdout : report::Stream::Stderr, op.span());
}

void assert_kernel(KernelContext& op) {
  expect_rank(op.input(0).shape(), 0, "The condition of an assertion");
  if (*op.input(0).data<bool>()) return;
  const auto edge_items = op.attr<std::int64_t>("summarize");
  reject("assertion failed: ", join(op.inputs().subspan(1), " ", [&](const Tensor& detail) {
           const bool is_text = detail.dtype() == DType::String && detail.rank() == 0;
           const std::string text =
               is_text ? *detail.data<std::string>() : summarize(detail, edge_items);
           return detail.rank() == 0 ? concat("[", text, "]") : text;
         }));
}

void check_numerics_kernel(KernelContext& op) {
  const Tensor& x = op.input(0);
  bool has_nan = false;
  bool has_infinity = false;
  for (std::int64_t i = 0; i < x.size(); ++i) {
    const double value = x.number_at(i);
    has_nan |= std::isnan(value);
    has_infinity |= std::isinf(value);
  }
  if (has_nan || has_infinity) {
    reject(op.attr<std::string>("message"), " : Tensor had ", has_infinity ? "Inf" : "",
           has_nan && has_infinity ? " and " : "", has_nan ? "NaN" : "", " values");
  }
  op.set_output(0, op.take_input(0));
}

Gradients check_numerics_gradient(GradientContext& op) {
  const std::string message = "In the gradient: " + op.attr<std::string>("message");
  return {apply(kCheckNumerics, {op.upstream()}, {{"message", message}})};
}

Gradients host_call_gradient(GradientContext& op) {
  const auto* function = dynamic_cast<const HostCall*>(op.attr<OpaqueRef>("token").get());
  const OpaqueRef backward = function != nullptr ? function->gradient() : nullptr;
  if (backward == nullptr) unsupported("this gradient of a Python function in a graph");
  Operands upstream;
  for (int i = 0; i < std::ssize(op.outputs()); ++i) upstream.push_back(op.upstream(i));
  const Operands results = op.context().apply(
      kEagerPyFunc, upstream, {{"token", backward}, {"Tout", op.attr<std::vector<DType>>("Tin")}});
  Gradients gradients;
  for (const Operand& result : results) {
    gradients.push_back(is_float(result.dtype()) ? result : Gradient{});
  }
  return gradients;
}

void host_call_kernel(KernelContext& op) {
  auto* function = dynamic_cast<HostCall*>(op.attr<OpaqueRef>("token").get());
  if (function == nullptr) reject("The Python function of this op is gone.");
  Tensors results = function->call({op.inputs().begin(), op.inputs().end()});
  const auto& dtypes = op.attr<std::vector<DType>>("Tout");
  if (results.size() != dtypes.size()) {
    reject("The Python function returned ", results.size(), " values, but Tout names ",
           dtypes.size(), ".");
  }
  for (int i = 0; i < op.output_count(); ++i) {
    if (results[i].dtype() != dtypes[i]) {
      reject("The Python function returned ", name_of(results[i].dtype()), " where Tout names ",
             name_of(dtypes[i]), ".");
    }
    op.set_output(i, std::move(results[i]));
  }
}

void timestamp_kernel(KernelContext& op) {
  const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
  op.set_output(0, Tensor::scalar(now.count()));
}

const OpDef kTimestamp{
    .name = "Timestamp",
    .outputs = "ts: float64",
    .traits = Trait::Stateful,
    .shape = scalar_outputs,
    .kernel = timestamp_kernel,
    .gradient = no_gradient,
};

}  // namespace

const OpDef kStringFormat{
    .name = "StringFormat",
    .inputs = "inputs: T",
    .outputs = "output: string",
    .attrs =
        "T: list(type), template: string = '%s', placeholder: string = '%s', summarize: int = 3",
    .shape = scalar_outputs,
    .kernel = string_format_kernel,
    .gradient = no_gradient,
};

const OpDef kPrintV2{
    .name = "PrintV2",
    .inputs = "input: string",
    .attrs = "output_stream: string = 'stderr', end: string = '\n'",
    .traits = kUsesHost,
    .kernel = print_kernel,
    .gradient = no_gradient,
};

const OpDef kAssert{
    .name = "Assert",
    .inputs = "condition: bool, data: T",
    .attrs = "T: list(type), summarize: int = 3",
    .traits = Trait::Stateful,
    .kernel = assert_kernel,
    .gradient = no_gradient,
};

const OpDef kCheckNumerics{
    .name = "CheckNumerics",
    .inputs = "tensor: T",
    .outputs = "output: T",
    .attrs = "T: floating, message: string",
    .traits = Trait::Stateful,
    .shape = same_as_first_input,
    .kernel = check_numerics_kernel,
    .gradient = check_numerics_gradient,
};

const OpDef kEagerPyFunc{
    .name = "EagerPyFunc",
    .inputs = "input: Tin",
    .outputs = "output: Tout",
    .attrs = "token: opaque, is_async: bool = false, Tin: list(type), Tout: list(type)",
    .traits = kUsesHost,
    .kernel = host_call_kernel,
    .gradient = host_call_gradient,
};

const OpDef kPyFunc{
    .name = "PyFunc",
    .inputs = "input: Tin",
    .outputs = "output: Tout",
    .attrs = "token: opaque, Tin: list(type), Tout: list(type)",
    .traits = kUsesHost,
    .kernel = host_call_kernel,
    .gradient = no_gradient,
};

std::span<const OpDef* const> effect_ops() {
  static constexpr std::array kOps{&kStringFormat, &kPrintV2, &kAssert,   &kCheckNumerics,
                                   &kEagerPyFunc,  &kPyFunc,  &kTimestamp};
  return kOps;
}

}  // namespace tracelab::ops
