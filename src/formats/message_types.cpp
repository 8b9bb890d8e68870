#include "formats/message_types.h"

#include "formats/field_tables.h"

namespace tracelab::formats {
namespace {

constexpr FieldType kDimFields[] = {
    {"size", 1, FieldKind::Int},
    {"name", 2, FieldKind::String},
};
constexpr MessageType kDimType{"Dim", kDimFields};

constexpr FieldType kTensorShapeProtoFields[] = {
    nested("dim", 2, kDimType, kRepeated),
    {"unknown_rank", 3, FieldKind::Bool},
};

constexpr FieldType kTensorProtoFields[] = {
    {"dtype", 1, FieldKind::DataType},
    nested("tensor_shape", 2, kTensorShapeProtoType),
    {"tensor_content", 4, FieldKind::Bytes},
    {"float_val", 5, FieldKind::Float, kRepeated},
    {"double_val", 6, FieldKind::Double, kRepeated},
    {"int_val", 7, FieldKind::Int, kRepeated},
    {"string_val", 8, FieldKind::Bytes, kRepeated},
    {"int64_val", 10, FieldKind::Int, kRepeated},
    {"bool_val", 11, FieldKind::Bool, kRepeated},
    {"half_val", 13, FieldKind::Int, kRepeated},
    {"uint32_val", 16, FieldKind::Unsigned, kRepeated},
    {"uint64_val", 17, FieldKind::Unsigned, kRepeated},
};

constexpr FieldType kAttrEntryFields[] = {
    {"key", 1, FieldKind::String, kOneOf},
    nested("value", 2, kAttrValueType),
};
constexpr MessageType kAttrEntryType{"AttrEntry", kAttrEntryFields};

constexpr FieldType kNameAttrListFields[] = {
    {"name", 1, FieldKind::String},
    nested("attr", 2, kAttrEntryType, kMap),
};
constexpr MessageType kNameAttrListType{"NameAttrList", kNameAttrListFields};

constexpr FieldType kListValueFields[] = {
    {"s", 2, FieldKind::Bytes, kRepeated},
    {"i", 3, FieldKind::Int, kRepeated},
    {"f", 4, FieldKind::Float, kRepeated},
    {"b", 5, FieldKind::Bool, kRepeated},
    {"type", 6, FieldKind::DataType, kRepeated},
    nested("shape", 7, kTensorShapeProtoType, kRepeated),
    nested("tensor", 8, kTensorProtoType, kRepeated),
    nested("func", 9, kNameAttrListType, kRepeated),
};
constexpr MessageType kListValueType{"ListValue", kListValueFields};

constexpr FieldType kAttrValueFields[] = {
    nested("list", 1, kListValueType, kOneOf),
    {"s", 2, FieldKind::Bytes, kOneOf},
    {"i", 3, FieldKind::Int, kOneOf},
    {"f", 4, FieldKind::Float, kOneOf},
    {"b", 5, FieldKind::Bool, kOneOf},
    {"type", 6, FieldKind::DataType, kOneOf},
    nested("shape", 7, kTensorShapeProtoType, kOneOf),
    nested("tensor", 8, kTensorProtoType, kOneOf),
    {"placeholder", 9, FieldKind::String, kOneOf},
    nested("func", 10, kNameAttrListType, kOneOf),
};

constexpr FieldType kNodeDefFields[] = {
    {"name", 1, FieldKind::String},
    {"op", 2, FieldKind::String},
    {"input", 3, FieldKind::String, kRepeated},
    {"device", 4, FieldKind::String},
    nested("attr", 5, kAttrEntryType, kMap),
};

constexpr FieldType kHandleDataFields[] = {
    {"dtype", 1, FieldKind::DataType},
    nested("shape", 2, kTensorShapeProtoType),
};
constexpr MessageType kHandleDataType{"DtypeAndShape", kHandleDataFields};

constexpr FieldType kArgDefFields[] = {
    {"name", 1, FieldKind::String},
    {"type", 3, FieldKind::DataType},
    nested("handle_data", 7, kHandleDataType, kRepeated),
};
constexpr MessageType kArgDefType{"ArgDef", kArgDefFields};

constexpr FieldType kOpDefFields[] = {
    {"name", 1, FieldKind::String},
    nested("input_arg", 2, kArgDefType, kRepeated),
    nested("output_arg", 3, kArgDefType, kRepeated),
    {"is_stateful", 17, FieldKind::Bool},
    {"control_output", 20, FieldKind::String, kRepeated},
};

constexpr FieldType kRetEntryFields[] = {
    {"key", 1, FieldKind::String, kOneOf},
    {"value", 2, FieldKind::String, kOneOf},
};
constexpr MessageType kRetEntryType{"RetEntry", kRetEntryFields};

constexpr FieldType kArgAttrsFields[] = {
    nested("attr", 1, kAttrEntryType, kMap),
};
constexpr MessageType kArgAttrsType{"ArgAttrs", kArgAttrsFields};

constexpr FieldType kArgAttrEntryFields[] = {
    {"key", 1, FieldKind::Unsigned, kOneOf},
    nested("value", 2, kArgAttrsType),
};
constexpr MessageType kArgAttrEntryType{"ArgAttrEntry", kArgAttrEntryFields};

constexpr FieldType kFunctionDefFields[] = {
    nested("signature", 1, kOpDefType),
    nested("node_def", 3, kNodeDefType, kRepeated),
    nested("ret", 4, kRetEntryType, kMap),
    nested("attr", 5, kAttrEntryType, kMap),
    nested("control_ret", 6, kRetEntryType, kMap),
    nested("arg_attr", 7, kArgAttrEntryType, kMap),
};

constexpr FieldType kFunctionDefLibraryFields[] = {
    nested("function", 1, kFunctionDefType, kRepeated),
};
constexpr MessageType kFunctionDefLibraryType{"FunctionDefLibrary", kFunctionDefLibraryFields};

constexpr FieldType kVersionDefFields[] = {
    {"producer", 1, FieldKind::Int},
    {"min_consumer", 2, FieldKind::Int},
};

constexpr FieldType kGraphDefFields[] = {
    nested("node", 1, kNodeDefType, kRepeated),
    nested("library", 2, kFunctionDefLibraryType),
    nested("versions", 4, kVersionDefType),
};

}  // namespace

constinit const MessageType kTensorShapeProtoType{"TensorShapeProto", kTensorShapeProtoFields};
constinit const MessageType kTensorProtoType{"TensorProto", kTensorProtoFields};
constinit const MessageType kOpDefType{"OpDef", kOpDefFields};
constinit const MessageType kVersionDefType{"VersionDef", kVersionDefFields};
constinit const MessageType kAttrValueType{"AttrValue", kAttrValueFields};
constinit const MessageType kNodeDefType{"NodeDef", kNodeDefFields};
constinit const MessageType kFunctionDefType{"FunctionDef", kFunctionDefFields};
constinit const MessageType kGraphDefType{"GraphDef", kGraphDefFields};

}  // namespace tracelab::formats
