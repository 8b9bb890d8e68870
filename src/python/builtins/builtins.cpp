#include "python/builtins/families.h"
#include "python/builtins/printing.h"
#include "python/types/range.h"
#include "python/types/set.h"
#include "python/vm/interpreter.h"

namespace tracelab::python {
namespace {

constexpr NativeDef kInputAndOutput[] = {
    {"print(*args, sep=None, end=None, file=None, flush=False)", print_objects},
    {"open(...)",
     [](Interpreter& py, Args args) {
       return py.tail_call(py.import_from("_file_objects", "open"), args);
     }},
};

// Classes without instances here, which programs still name in isinstance() and in annotations.
constexpr NativeDef kAbsentMembers[] = {
    {"__new__(cls, ...)",
     [](Interpreter&, Args args) -> Value {
       unsupported("`", args.self<Type>().name, "` objects");
     }},
};
constexpr TypeSpec kByteArrayType{.name = "bytearray",
                                  .flags = TypeFlags::Subclassable,
                                  .members = kAbsentMembers,
                                  .lacks = "fromhex"};
constexpr TypeSpec kComplexType{
    .name = "complex", .flags = TypeFlags::Subclassable, .members = kAbsentMembers};

constexpr const TypeSpec* kBuiltinTypes[] = {
    &kByteArrayType, &kComplexType, &kBoolType,      &kIntType,     &kFloatType,
    &Str::kType,     &Bytes::kType, &Range::kType,   &List::kType,  &Tuple::kType,
    &Dict::kType,    &kSetType,     &kFrozenSetType, &Slice::kType,
};

}  // namespace

constinit const ModuleSpec kBuiltinsModule{
    .name = "builtins",
    .functions = kInputAndOutput,
    .types = kBuiltinTypes,
    .lacks =
        "BaseExceptionGroup ExceptionGroup aiter anext breakpoint compile "
        "copyright credits help input license memoryview __builtins__ __file__ __spec__ "
        "display get_ipython",
    .prepare =
        [](Interpreter& py, Module& builtins) {
          define_iterators(py, builtins);
          define_number_functions(py, builtins);
          define_object_functions(py, builtins);
          define_reductions(py, builtins);
        },
};

}  // namespace tracelab::python
