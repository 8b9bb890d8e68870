"""Names for the built-in types that have none."""

from reprlib import recursive_repr
from typing import Any

import _tracelab

__lacks__ = """
    AsyncGeneratorType CellType ClassMethodDescriptorType CoroutineType DynamicClassAttribute
    FrameType GetSetDescriptorType MemberDescriptorType MethodDescriptorType MethodWrapperType
    TracebackType WrapperDescriptorType coroutine get_original_bases new_class prepare_class
    resolve_bases
"""

GenericAlias = _tracelab.GenericAlias
UnionType = _tracelab.UnionType
MappingProxyType = _tracelab.MappingProxyType


class SimpleNamespace:
    def __init__(self, /, **attributes: Any) -> None:
        vars(self).update(attributes)

    @recursive_repr("namespace(...)")
    def __repr__(self) -> str:
        name = "namespace" if type(self) is SimpleNamespace else type(self).__name__
        return f"{name}({', '.join([f'{key}={value!r}' for key, value in vars(self).items()])})"

    def __eq__(self, other: object) -> Any:
        return vars(self) == vars(other) if isinstance(other, SimpleNamespace) else NotImplemented


FunctionType = LambdaType = type(recursive_repr)
CodeType = type(recursive_repr.__code__)
MethodType = type(SimpleNamespace().__eq__)
BuiltinFunctionType = BuiltinMethodType = type(len)
GeneratorType = type(item for item in "")
ModuleType = type(_tracelab)
NoneType = type(None)
EllipsisType = type(...)
NotImplementedType = type(NotImplemented)
