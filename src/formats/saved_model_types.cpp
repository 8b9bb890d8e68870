#include "formats/saved_model_types.h"

#include "formats/field_tables.h"
#include "formats/message_types.h"

namespace tracelab::formats {
namespace {

constexpr FieldType kAnyFields[] = {
    {"type_url", 1, FieldKind::String},
    {"value", 2, FieldKind::Bytes},
};
constexpr MessageType kAnyType{"Any", kAnyFields};

constexpr FieldType kOpListFields[] = {
    nested("op", 1, kOpDefType, kRepeated),
};
constexpr MessageType kOpListType{"OpList", kOpListFields};

constexpr FieldType kMetaInfoDefFields[] = {
    nested("stripped_op_list", 2, kOpListType),
    {"tags", 4, FieldKind::String, kRepeated},
    {"tensorflow_version", 5, FieldKind::String},
    {"tensorflow_git_version", 6, FieldKind::String},
    {"stripped_default_attrs", 7, FieldKind::Bool},
};
constexpr MessageType kMetaInfoDefType{"MetaInfoDef", kMetaInfoDefFields};

constexpr FieldType kSaverDefFields[] = {
    {"filename_tensor_name", 1, FieldKind::String},
    {"save_tensor_name", 2, FieldKind::String},
    {"restore_op_name", 3, FieldKind::String},
    {"max_to_keep", 4, FieldKind::Int},
    {"sharded", 5, FieldKind::Bool},
    {"version", 7, FieldKind::Enum},
};
constexpr MessageType kSaverDefType{"SaverDef", kSaverDefFields};

constexpr FieldType kNodeListFields[] = {
    {"value", 1, FieldKind::String, kRepeated},
};
constexpr MessageType kNodeListType{"NodeList", kNodeListFields};

constexpr FieldType kBytesListFields[] = {
    {"value", 1, FieldKind::Bytes, kRepeated},
};
constexpr MessageType kBytesListType{"BytesList", kBytesListFields};

constexpr FieldType kAnyListFields[] = {
    nested("value", 1, kAnyType, kRepeated),
};
constexpr MessageType kAnyListType{"AnyList", kAnyListFields};

constexpr FieldType kCollectionDefFields[] = {
    nested("node_list", 1, kNodeListType, kOneOf),
    nested("bytes_list", 2, kBytesListType, kOneOf),
    nested("any_list", 5, kAnyListType, kOneOf),
};
constexpr MessageType kCollectionDefType{"CollectionDef", kCollectionDefFields};

constexpr FieldType kCooSparseFields[] = {
    {"values_tensor_name", 1, FieldKind::String},
    {"indices_tensor_name", 2, FieldKind::String},
    {"dense_shape_tensor_name", 3, FieldKind::String},
};
constexpr MessageType kCooSparseType{"CooSparse", kCooSparseFields};

constexpr FieldType kCompositeTensorFields[] = {
    nested("components", 2, kTensorInfoType, kRepeated),
};
constexpr MessageType kCompositeTensorType{"CompositeTensor", kCompositeTensorFields};

constexpr FieldType kTensorInfoFields[] = {
    {"name", 1, FieldKind::String, kOneOf},
    {"dtype", 2, FieldKind::DataType},
    nested("tensor_shape", 3, kTensorShapeProtoType),
    nested("coo_sparse", 4, kCooSparseType, kOneOf),
    nested("composite_tensor", 5, kCompositeTensorType, kOneOf),
};

constexpr FieldType kTensorInfoEntryFields[] = {
    {"key", 1, FieldKind::String, kOneOf},
    nested("value", 2, kTensorInfoType),
};
constexpr MessageType kTensorInfoEntryType{"Entry", kTensorInfoEntryFields};

constexpr FieldType kTensorProtoEntryFields[] = {
    {"key", 1, FieldKind::String, kOneOf},
    nested("value", 2, kTensorProtoType),
};
constexpr MessageType kTensorProtoEntryType{"Entry", kTensorProtoEntryFields};

constexpr FieldType kSignatureDefFields[] = {
    nested("inputs", 1, kTensorInfoEntryType, kMap),
    nested("outputs", 2, kTensorInfoEntryType, kMap),
    {"method_name", 3, FieldKind::String},
    nested("defaults", 4, kTensorProtoEntryType, kMap),
};
constexpr MessageType kSignatureDefType{"SignatureDef", kSignatureDefFields};

constexpr FieldType kAssetFileDefFields[] = {
    nested("tensor_info", 1, kTensorInfoType),
    {"filename", 2, FieldKind::String},
};

constexpr MessageType kNoneValueType{"NoneValue", {}};

constexpr FieldType kTensorSpecProtoFields[] = {
    {"name", 1, FieldKind::String},
    nested("shape", 2, kTensorShapeProtoType),
    {"dtype", 3, FieldKind::DataType},
};
constexpr MessageType kTensorSpecProtoType{"TensorSpecProto", kTensorSpecProtoFields};

constexpr FieldType kTypeSpecProtoFields[] = {
    {"type_spec_class", 1, FieldKind::Enum},
    nested("type_state", 2, kStructuredValueType),
    {"type_spec_class_name", 3, FieldKind::String},
};
constexpr MessageType kTypeSpecProtoType{"TypeSpecProto", kTypeSpecProtoFields};

constexpr FieldType kSequenceValueFields[] = {
    nested("values", 1, kStructuredValueType, kRepeated),
};
constexpr MessageType kSequenceValueType{"SequenceValue", kSequenceValueFields};

constexpr FieldType kStructuredValueEntryFields[] = {
    {"key", 1, FieldKind::String, kOneOf},
    nested("value", 2, kStructuredValueType),
};
constexpr MessageType kStructuredValueEntryType{"Entry", kStructuredValueEntryFields};

constexpr FieldType kDictValueFields[] = {
    nested("fields", 1, kStructuredValueEntryType, kMap),
};
constexpr MessageType kDictValueType{"DictValue", kDictValueFields};

constexpr FieldType kPairValueFields[] = {
    {"key", 1, FieldKind::String},
    nested("value", 2, kStructuredValueType),
};
constexpr MessageType kPairValueType{"PairValue", kPairValueFields};

constexpr FieldType kNamedTupleValueFields[] = {
    {"name", 1, FieldKind::String},
    nested("values", 2, kPairValueType, kRepeated),
};
constexpr MessageType kNamedTupleValueType{"NamedTupleValue", kNamedTupleValueFields};

constexpr FieldType kStructuredValueFields[] = {
    nested("none_value", 1, kNoneValueType, kOneOf),
    {"float64_value", 11, FieldKind::Double, kOneOf},
    {"int64_value", 12, FieldKind::ZigZag, kOneOf},
    {"string_value", 13, FieldKind::String, kOneOf},
    {"bool_value", 14, FieldKind::Bool, kOneOf},
    nested("tensor_shape_value", 31, kTensorShapeProtoType, kOneOf),
    {"tensor_dtype_value", 32, FieldKind::DataType, kOneOf},
    nested("tensor_spec_value", 33, kTensorSpecProtoType, kOneOf),
    nested("type_spec_value", 34, kTypeSpecProtoType, kOneOf),
    nested("bounded_tensor_spec_value", 35, kTensorSpecProtoType, kOneOf),
    nested("list_value", 51, kSequenceValueType, kOneOf),
    nested("tuple_value", 52, kSequenceValueType, kOneOf),
    nested("dict_value", 53, kDictValueType, kOneOf),
    nested("named_tuple_value", 54, kNamedTupleValueType, kOneOf),
    nested("tensor_value", 55, kTensorProtoType, kOneOf),
    nested("numpy_value", 56, kTensorProtoType, kOneOf),
};

constexpr FieldType kFunctionSpecFields[] = {
    nested("fullargspec", 1, kStructuredValueType),
    {"is_method", 2, FieldKind::Bool},
    nested("input_signature", 5, kStructuredValueType),
};
constexpr MessageType kFunctionSpecType{"FunctionSpec", kFunctionSpecFields};

constexpr FieldType kObjectReferenceFields[] = {
    {"node_id", 1, FieldKind::Int},
    {"local_name", 2, FieldKind::String},
};
constexpr MessageType kObjectReferenceType{"ObjectReference", kObjectReferenceFields};

constexpr FieldType kSlotVariableReferenceFields[] = {
    {"original_variable_node_id", 1, FieldKind::Int},
    {"slot_name", 2, FieldKind::String},
    {"slot_variable_node_id", 3, FieldKind::Int},
};
constexpr MessageType kSlotVariableReferenceType{"SlotVariableReference",
                                                 kSlotVariableReferenceFields};

constexpr FieldType kSavedUserObjectFields[] = {
    {"identifier", 1, FieldKind::String},
    nested("version", 2, kVersionDefType),
};
constexpr MessageType kSavedUserObjectType{"SavedUserObject", kSavedUserObjectFields};

constexpr FieldType kSavedAssetFields[] = {
    {"asset_file_def_index", 1, FieldKind::Int},
};
constexpr MessageType kSavedAssetType{"SavedAsset", kSavedAssetFields};

constexpr FieldType kSavedFunctionFields[] = {
    {"concrete_functions", 1, FieldKind::String, kRepeated},
    nested("function_spec", 2, kFunctionSpecType),
};
constexpr MessageType kSavedFunctionType{"SavedFunction", kSavedFunctionFields};

constexpr FieldType kSavedVariableFields[] = {
    {"dtype", 1, FieldKind::DataType},
    nested("shape", 2, kTensorShapeProtoType),
    {"trainable", 3, FieldKind::Bool},
    {"name", 6, FieldKind::String},
};
constexpr MessageType kSavedVariableType{"SavedVariable", kSavedVariableFields};

constexpr FieldType kSavedBareConcreteFunctionFields[] = {
    {"concrete_function_name", 1, FieldKind::String},
    {"argument_keywords", 2, FieldKind::String, kRepeated},
    {"allowed_positional_arguments", 3, FieldKind::Int},
    nested("function_spec", 4, kFunctionSpecType),
};
constexpr MessageType kSavedBareConcreteFunctionType{"SavedBareConcreteFunction",
                                                     kSavedBareConcreteFunctionFields};

constexpr FieldType kSavedConstantFields[] = {
    {"operation", 1, FieldKind::String},
};
constexpr MessageType kSavedConstantType{"SavedConstant", kSavedConstantFields};

constexpr FieldType kSavedResourceFields[] = {
    {"device", 1, FieldKind::String},
};
constexpr MessageType kSavedResourceType{"SavedResource", kSavedResourceFields};

constexpr FieldType kCapturedTensorFields[] = {
    {"name", 1, FieldKind::String},
    {"concrete_function", 2, FieldKind::String},
};
constexpr MessageType kCapturedTensorType{"CapturedTensor", kCapturedTensorFields};

constexpr FieldType kSavedObjectFields[] = {
    nested("children", 1, kObjectReferenceType, kRepeated),
    nested("slot_variables", 3, kSlotVariableReferenceType, kRepeated),
    nested("user_object", 4, kSavedUserObjectType, kOneOf),
    nested("asset", 5, kSavedAssetType, kOneOf),
    nested("function", 6, kSavedFunctionType, kOneOf),
    nested("variable", 7, kSavedVariableType, kOneOf),
    nested("bare_concrete_function", 8, kSavedBareConcreteFunctionType, kOneOf),
    nested("constant", 9, kSavedConstantType, kOneOf),
    nested("resource", 10, kSavedResourceType, kOneOf),
    nested("captured_tensor", 12, kCapturedTensorType, kOneOf),
};
constexpr MessageType kSavedObjectType{"SavedObject", kSavedObjectFields};

constexpr FieldType kSavedConcreteFunctionFields[] = {
    {"bound_inputs", 2, FieldKind::Int, kRepeated},
    nested("canonicalized_input_signature", 3, kStructuredValueType),
    nested("output_signature", 4, kStructuredValueType),
};
constexpr MessageType kSavedConcreteFunctionType{"SavedConcreteFunction",
                                                 kSavedConcreteFunctionFields};

constexpr FieldType kSavedConcreteFunctionEntryFields[] = {
    {"key", 1, FieldKind::String, kOneOf},
    nested("value", 2, kSavedConcreteFunctionType),
};
constexpr MessageType kSavedConcreteFunctionEntryType{"Entry", kSavedConcreteFunctionEntryFields};

constexpr FieldType kSavedObjectGraphFields[] = {
    nested("nodes", 1, kSavedObjectType, kRepeated),
    nested("concrete_functions", 2, kSavedConcreteFunctionEntryType, kMap),
};

constexpr FieldType kCollectionDefEntryFields[] = {
    {"key", 1, FieldKind::String, kOneOf},
    nested("value", 2, kCollectionDefType),
};
constexpr MessageType kCollectionDefEntryType{"Entry", kCollectionDefEntryFields};

constexpr FieldType kSignatureDefEntryFields[] = {
    {"key", 1, FieldKind::String, kOneOf},
    nested("value", 2, kSignatureDefType),
};
constexpr MessageType kSignatureDefEntryType{"Entry", kSignatureDefEntryFields};

constexpr FieldType kMetaGraphDefFields[] = {
    nested("meta_info_def", 1, kMetaInfoDefType),
    nested("graph_def", 2, kGraphDefType),
    nested("saver_def", 3, kSaverDefType),
    nested("collection_def", 4, kCollectionDefEntryType, kMap),
    nested("signature_def", 5, kSignatureDefEntryType, kMap),
    nested("asset_file_def", 6, kAssetFileDefType, kRepeated),
    nested("object_graph_def", 7, kSavedObjectGraphType),
};

constexpr FieldType kSavedModelFields[] = {
    {"saved_model_schema_version", 1, FieldKind::Int},
    nested("meta_graphs", 2, kMetaGraphDefType, kRepeated),
};

constexpr FieldType kSerializedTensorFields[] = {
    {"name", 1, FieldKind::String},
    {"full_name", 2, FieldKind::String},
    {"checkpoint_key", 3, FieldKind::String},
};
constexpr MessageType kSerializedTensorType{"SerializedTensor", kSerializedTensorFields};

constexpr FieldType kBoolValueFields[] = {
    {"value", 1, FieldKind::Bool},
};
constexpr MessageType kBoolValueType{"BoolValue", kBoolValueFields};

constexpr FieldType kTrackableObjectFields[] = {
    nested("children", 1, kObjectReferenceType, kRepeated),
    nested("attributes", 2, kSerializedTensorType, kRepeated),
    nested("slot_variables", 3, kSlotVariableReferenceType, kRepeated),
    nested("has_checkpoint_values", 5, kBoolValueType),
};
constexpr MessageType kTrackableObjectType{"TrackableObject", kTrackableObjectFields};

constexpr FieldType kTrackableObjectGraphFields[] = {
    nested("nodes", 1, kTrackableObjectType, kRepeated),
};

constexpr FieldType kBundleHeaderProtoFields[] = {
    {"num_shards", 1, FieldKind::Int},
    {"endianness", 2, FieldKind::Enum},
    nested("version", 3, kVersionDefType),
};

constexpr FieldType kExtentFields[] = {
    {"start", 1, FieldKind::Int},
    {"length", 2, FieldKind::Int, kOneOf},
};
constexpr MessageType kExtentType{"Extent", kExtentFields};

constexpr FieldType kTensorSliceProtoFields[] = {
    nested("extent", 1, kExtentType, kRepeated),
};
constexpr MessageType kTensorSliceProtoType{"TensorSliceProto", kTensorSliceProtoFields};

constexpr FieldType kBundleEntryProtoFields[] = {
    {"dtype", 1, FieldKind::DataType},
    nested("shape", 2, kTensorShapeProtoType),
    {"shard_id", 3, FieldKind::Int},
    {"offset", 4, FieldKind::Int},
    {"size", 5, FieldKind::Int},
    {"crc32c", 6, FieldKind::Fixed32},
    nested("slices", 7, kTensorSliceProtoType, kRepeated),
};

}  // namespace

constinit const MessageType kTensorInfoType{"TensorInfo", kTensorInfoFields};
constinit const MessageType kAssetFileDefType{"AssetFileDef", kAssetFileDefFields};
constinit const MessageType kStructuredValueType{"StructuredValue", kStructuredValueFields};
constinit const MessageType kSavedObjectGraphType{"SavedObjectGraph", kSavedObjectGraphFields};
constinit const MessageType kMetaGraphDefType{"MetaGraphDef", kMetaGraphDefFields};
constinit const MessageType kSavedModelType{"SavedModel", kSavedModelFields};
constinit const MessageType kTrackableObjectGraphType{"TrackableObjectGraph",
                                                      kTrackableObjectGraphFields};
constinit const MessageType kBundleHeaderProtoType{"BundleHeaderProto", kBundleHeaderProtoFields};
constinit const MessageType kBundleEntryProtoType{"BundleEntryProto", kBundleEntryProtoFields};

}  // namespace tracelab::formats
