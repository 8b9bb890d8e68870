#include "serving/node_attrs.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/error.h"
#include "formats/data_types.h"
#include "formats/tensor_proto.h"
#include "graph/op_schema.h"

namespace tracelab::serving {
namespace {

// Attributes that some of TensorFlow's ops have and ours lack, and that change no result.
constexpr auto kIdleAttrs = std::to_array<std::string_view>(
    {"allowed_devices", "buffer_size_min", "cardinality_options", "debug_name", "deterministic",
     "force_synchronous", "legacy_autotune", "message", "metadata", "parallel_copy",
     "preserve_cardinality", "replicate_on_split", "use_default_device", "slack_period",
     "sparse_gradient", "use_inter_op_parallelism", "use_locking", "use_unbounded_threadpool",
     "validate_indices"});

// Attributes of which kernels follow only these values, whether or not their ops declare them.
struct FixedAttr {
  std::string_view name;
  std::string_view values;
};
constexpr auto kFixedAttrs = std::to_array<FixedAttr>({
    {"Truncate", "|0|"},
    {"bad_indices_policy", "||DEFAULT|ERROR|"},
    {"errors", "|replace|"},
    {"is_files", "|0|"},
    {"little_endian", "|1|"},
    {"replace_control_characters", "|0|"},
    {"replacement_char", "|65533|"},
    {"require_non_empty", "|0|"},
});

class AttrReader {
 public:
  AttrReader(const OpDef* op, Referents& referents) : op_{op}, referents_{referents} {}

  void read(std::string_view name, const formats::Message& value) {
    const AttrSchema* schema = op_ != nullptr ? op_->schema().find_attr(name) : nullptr;
    const auto fixed = std::ranges::find(kFixedAttrs, name, &FixedAttr::name);
    if (fixed != kFixedAttrs.end()) {
      const std::string text = value.has("s") ? concat(value.text("s"))
                                              : concat(value.integer(value.has("b") ? "b" : "i"));
      if (!fixed->values.contains(concat("|", text, "|"))) note_lack("this value of ", name);
      if (schema == nullptr && op_ != nullptr) return;
    } else if (schema == nullptr && op_ != nullptr) {
      if (std::ranges::contains(kIdleAttrs, name)) return;
      note_lack("the attribute ", name);
    }
    if (schema != nullptr && schema->type == AttrType::Opaque) note_lack("a Python function");
    AttrValue read = value.has("list") || value.fields().empty()
                         ? list_in(value.message("list"), schema)
                         : single_in(value.fields().back());
    if (const auto* dtype = std::get_if<DType>(&read); dtype && schema && !schema->allows(*dtype)) {
      note_lack("the dtype ", name_of(*dtype));
    }
    result.attrs.set(name, std::move(read));
  }

  NodeAttrs result;

 private:
  void note_lack(std::string_view kind, std::string_view what = {}) {
    if (result.lack.empty()) result.lack = concat(kind, what);
  }

  AttrValue lacking(std::string_view kind, std::string what) {
    note_lack(kind, what);
    return what;
  }

  AttrValue single_in(const formats::Field& field) {
    const std::string_view kind = field.type->name;
    if (kind == "s") return field.text;
    if (kind == "i") return field.integer;
    if (kind == "f") return static_cast<float>(field.real);
    if (kind == "b") return field.integer != 0;
    if (kind == "shape") return formats::read_shape(field.message);
    if (kind == "type") {
      if (const auto dtype = formats::find_dtype(field.integer)) return *dtype;
      return lacking("the dtype ", formats::data_type_name(field.integer));
    }
    if (kind == "tensor") {
      const std::int64_t type = field.message.integer("dtype");
      const auto dtype = formats::find_dtype(type);
      if (dtype && !is_handle(*dtype)) return referents_.constant(field.message);
      return lacking("the dtype ", formats::data_type_name(type));
    }
    if (kind != "func") return lacking("the template parameter ", field.text);
    const std::string_view name = field.message.text("name");
    if (GraphRef function = referents_.function(name)) return function;
    return lacking("the recursive function ", concat(name));
  }

  AttrValue list_in(const formats::Message& list, const AttrSchema* schema) {
    const auto fields = list.fields();
    std::string_view kind = fields.empty() ? "i" : fields.front().type->name;
    if (fields.empty() && schema != nullptr && schema->type >= AttrType::IntList) {
      constexpr auto kKinds =
          std::to_array<std::string_view>({"i", "f", "s", "type", "shape", "func"});
      kind = kKinds[static_cast<int>(schema->type) - static_cast<int>(AttrType::IntList)];
    }
    if (kind == "i") return list_of<std::int64_t>(fields);
    if (kind == "f") return list_of<float>(fields);
    if (kind == "s") return list_of<std::string>(fields);
    if (kind == "type") return list_of<DType>(fields);
    if (kind == "shape") return list_of<PartialShape>(fields);
    if (kind == "func") return list_of<GraphRef>(fields);
    return lacking("", kind == "b" ? "a list of bools" : "a list of tensors");
  }

  template <class T>
  AttrValue list_of(std::span<const formats::Field> fields) {
    std::vector<T> values;
    for (const formats::Field& field : fields) {
      AttrValue value = single_in(field);
      if (!std::holds_alternative<T>(value)) return value;
      values.push_back(std::get<T>(std::move(value)));
    }
    return values;
  }

  const OpDef* op_;
  Referents& referents_;
};

}  // namespace

NodeAttrs read_node_attrs(const formats::Message& node, const OpDef* op, Referents& referents) {
  AttrReader reader{op, referents};
  for (const formats::Field& entry : node.values("attr")) {
    const std::string_view name = entry.message.text("key");
    if (!name.starts_with('_')) reader.read(name, entry.message.message("value"));
  }
  return std::move(reader.result);
}

}  // namespace tracelab::serving
