#include <algorithm>
#include <string>
#include <vector>

#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/regex.h"
#include "serving/ops/registry.h"

// Ops that clean and split text.
namespace tracelab::serving {
namespace {

// Compiling finds out whether the pattern is supported.
void regex_shape(ShapeContext& op) {
  compile_regex(op.attr<std::string>("pattern"));
  op.set_shape(0, op.shape(0));
}

void regex_replace_kernel(KernelContext& op) {
  const Regex regex = compile_regex(op.attr<std::string>("pattern"));
  auto* out = op.allocate(0, DType::String, op.input(0).shape()).data<std::string>();
  for (const std::string& text : op.input(0).elements<std::string>()) {
    *out++ = replace_matches(regex, text, op.attr<std::string>("rewrite"),
                             op.attr<bool>("replace_global"));
  }
}

void regex_match_kernel(KernelContext& op) {
  const Regex regex = compile_regex(op.attr<std::string>("pattern"));
  bool* out = op.allocate(0, DType::Bool, op.input(0).shape()).data<bool>();
  for (const std::string& text : op.input(0).elements<std::string>()) {
    *out++ = matches_whole(regex, text);
  }
}

// At each byte that is among the delimiters; with none, into single bytes.
void split_at_any(std::string_view text, std::string_view delimiters, bool skips_empty,
                  std::vector<std::string>& pieces) {
  if (delimiters.empty() || text.empty()) {
    for (const char byte : text) pieces.emplace_back(1, byte);
    return;
  }
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find_first_of(delimiters, start), text.size());
    if (end > start || !skips_empty) pieces.emplace_back(text.substr(start, end - start));
  }
}

void split_at_any_kernel(KernelContext& op) {
  ops::expect_rank(op.input(0).shape(), 1, "The strings to split");
  ops::expect_rank(op.input(1).shape(), 0, "The separator");
  std::vector<std::string> pieces;
  Shape places;
  std::int64_t width = 0;
  for (std::int64_t row = 0; row < op.input(0).size(); ++row) {
    const std::int64_t before = std::ssize(pieces);
    split_at_any(op.input(0).data<std::string>()[row], *op.input(1).data<std::string>(),
                 op.attr<bool>("skip_empty"), pieces);
    const std::int64_t count = std::ssize(pieces) - before;
    for (std::int64_t column = 0; column < count; ++column) places.append(Shape{row, column});
    width = std::max(width, count);
  }
  op.set_output(0, int64_vector(places).reshaped({std::ssize(pieces), 2}));
  op.set_output(1, Tensor::of({std::ssize(pieces)}, pieces));
  op.set_output(2, int64_vector({op.input(0).size(), width}));
}

constinit const OpDef kTextOps[]{
    {.name = "StaticRegexReplace",
     .inputs = "input: string",
     .outputs = "output: string",
     .attrs = "pattern: string, rewrite: string, replace_global: bool = true",
     .shape = regex_shape,
     .kernel = regex_replace_kernel},
    {.name = "StaticRegexFullMatch",
     .inputs = "input: string",
     .outputs = "output: bool",
     .attrs = "pattern: string",
     .shape = regex_shape,
     .kernel = regex_match_kernel},
    {.name = "StringSplit",
     .inputs = "input: string, delimiter: string",
     .outputs = "indices: int64, values: string, shape: int64",
     .attrs = "skip_empty: bool = true",
     .kernel = split_at_any_kernel},
};

}  // namespace

std::span<const OpDef> text_ops() { return kTextOps; }

}  // namespace tracelab::serving
