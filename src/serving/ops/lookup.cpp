#include <string>
#include <utility>
#include <vector>

#include "ops/shape_rules.h"
#include "serving/ops/compose.h"
#include "serving/ops/files.h"
#include "serving/ops/registry.h"
#include "serving/ops/table.h"

namespace tracelab::serving {
namespace {

// In place of the number of a column.
constexpr std::int64_t kLineNumber = -1;
constexpr std::int64_t kWholeLine = -2;

std::vector<std::string> pieces_between(std::string_view text, char separator) {
  std::vector<std::string> pieces(1);
  for (const char character : text) {
    character == separator ? void(pieces.emplace_back()) : pieces.back().push_back(character);
  }
  return pieces;
}

std::vector<std::string> vocabulary_lines(const KernelContext& op) {
  std::string text = *ModelFiles::read(op, 1);
  std::erase(text, '\r');
  std::vector<std::string> lines = pieces_between(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  if (const auto wanted = op.attr<std::int64_t>("vocab_size"); wanted >= 0) {
    if (wanted > std::ssize(lines)) {
      ops::reject("The vocabulary has ", lines.size(), " lines instead of ", wanted, ".");
    }
    lines.resize(wanted);
  }
  return lines;
}

Tensor vocabulary_column(KernelContext& op, const std::vector<std::string>& lines,
                         std::int64_t column, DType dtype) {
  const auto& delimiter = op.attr<std::string>("delimiter");
  if (delimiter.size() != 1) ops::reject("A vocabulary's delimiter must be one character.");
  Tensor texts{DType::String, {std::ssize(lines)}};
  for (std::int64_t index = 0; index < texts.size(); ++index) {
    std::string& text = texts.data<std::string>()[index] = lines[index];
    if (text.empty()) ops::reject("Line ", index + 1, " of the vocabulary is empty.");
    if (column == kLineNumber) {
      text = concat(static_cast<std::uint64_t>(index) + op.attr<std::int64_t>("offset"));
    } else if (column != kWholeLine) {
      std::vector<std::string> cells = pieces_between(text, delimiter[0]);
      if (column < 0 || column >= std::ssize(cells)) {
        ops::reject("Line ", index + 1, " of the vocabulary has no column ", column, ".");
      }
      text = std::move(cells[column]);
    }
  }
  if (dtype == DType::String) return texts;
  return compute(op, "StringToNumber", {std::move(texts)}, {{"out_type", dtype}});
}

void import_text_file(KernelContext& op) {
  Table& table = Table::of(op.input(0));
  const std::vector<std::string> lines = vocabulary_lines(op);
  table.insert(
      vocabulary_column(op, lines, op.attr<std::int64_t>("key_index"), table.key_dtype),
      vocabulary_column(op, lines, op.attr<std::int64_t>("value_index"), table.value_dtype));
}

constexpr OpDef table_op(std::string_view name) {
  return {
      .name = name,
      .outputs = "table_handle: resource",
      .attrs =
          "container: string = '', shared_name: string = '', use_node_name_sharing: bool = "
          "false, key_dtype: int32|int64|string, value_dtype: numeric|bool|string, _state: tensor",
      .traits = kReadsState,
      .shape = state_shape,
      .kernel = state_kernel};
}

void import_tensors(KernelContext& op) {
  Table::of(op.input(0)).import_entries(op.input(1), op.input(2));
}

constexpr OpDef filling_op(std::string_view name, void (*kernel)(KernelContext&)) {
  return {.name = name,
          .inputs = "table_handle: resource, keys: Tin, values: Tout",
          .attrs = "Tin: type, Tout: type",
          .traits = Trait::Stateful,
          .kernel = kernel};
}

constinit const OpDef kLookupOps[]{
    table_op("HashTableV2"),
    table_op("MutableHashTableV2"),
    filling_op("LookupTableImportV2", import_tensors),
    {.name = "InitializeTableV2",
     .inputs = "table_handle: resource, keys: Tkey, values: Tval",
     .attrs = "Tkey: type, Tval: type",
     .traits = Trait::Stateful,
     .kernel = import_tensors},
    filling_op("LookupTableInsertV2",
               [](KernelContext& op) { Table::of(op.input(0)).insert(op.input(1), op.input(2)); }),
    {.name = "InitializeTableFromTextFileV2",
     .inputs = "table_handle: resource, filename: string",
     .attrs = "key_index: int, value_index: int, vocab_size: int = -1, delimiter: string = '\t', "
              "offset: int = 0, _state: tensor",
     .traits = Trait::Stateful,
     .kernel = import_text_file},
    {.name = "LookupTableFindV2",
     .inputs = "table_handle: resource, keys: Tin, default_value: Tout",
     .outputs = "values: Tout",
     .attrs = "Tin: type, Tout: type",
     .traits = kReadsState,
     .shape = [](ShapeContext& op) { op.set_shape(0, op.shape(1)); },
     .kernel =
         [](KernelContext& op) {
           op.set_output(0, Table::of(op.input(0)).find(op.input(1), op.input(2)));
         }},
    {.name = "LookupTableSizeV2",
     .inputs = "table_handle: resource",
     .outputs = "size: int64",
     .traits = kReadsState,
     .shape = scalar_outputs,
     .kernel =
         [](KernelContext& op) {
           op.set_output(0, Tensor::scalar(Table::of(op.input(0)).size()));
         }},
};

}  // namespace

std::span<const OpDef> lookup_ops() { return kLookupOps; }

}  // namespace tracelab::serving
