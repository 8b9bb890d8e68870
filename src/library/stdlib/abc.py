"""Abstract base classes."""

from typing import Any

__lacks__ = "abstractclassmethod abstractstaticmethod get_cache_token"

# What issubclass() has answered, by class and subclass. A registration may change any answer.
_answers: dict[tuple[type, type], bool] = {}


def abstractmethod(funcobj: Any) -> Any:
    funcobj.__isabstractmethod__ = True
    return funcobj


class abstractproperty(property):
    __isabstractmethod__ = True


def update_abstractmethods(cls: Any) -> Any:
    if isinstance(cls, ABCMeta):
        inherited = [getattr(base, "__abstractmethods__", ()) for base in cls.__bases__]
        members = {name: getattr(cls, name, None) for names in inherited for name in names}
        members.update(vars(cls))
        abstract: Any = cls
        abstract.__abstractmethods__ = frozenset(
            [name for name in members if getattr(members[name], "__isabstractmethod__", False)]
        )
    return cls


class ABCMeta(type):
    _abc_registry: list[type]

    def __new__(mcls, name: str, bases: Any, namespace: Any, /, **keywords: Any) -> Any:
        cls = super().__new__(mcls, name, bases, {**namespace, "_abc_registry": []}, **keywords)
        return update_abstractmethods(cls)

    def register(cls, subclass: Any) -> Any:
        if not isinstance(subclass, type):
            raise TypeError("Can only register classes")
        if subclass is not cls and subclass in cls.__mro__:
            raise RuntimeError("Refusing to create an inheritance cycle")
        cls._abc_registry.append(subclass)
        _answers.clear()
        return subclass

    def __instancecheck__(cls, instance: Any) -> bool:
        return issubclass(instance.__class__, cls)

    def __subclasscheck__(cls, subclass: type) -> bool:
        answer = _answers.get((cls, subclass))
        if answer is None:
            answer = _answers[cls, subclass] = _admits(cls, subclass)
        return answer


def _admits(cls: Any, subclass: type) -> bool:
    if not isinstance(subclass, type):
        raise TypeError("issubclass() arg 1 must be a class")
    verdict = cls.__subclasshook__(subclass)
    if verdict is not NotImplemented:
        return bool(verdict)
    if cls in subclass.__mro__:
        return True
    for member in cls._abc_registry + cls.__subclasses__():
        if member is not cls and issubclass(subclass, member):
            return True
    return False


class ABC(metaclass=ABCMeta):
    __slots__ = ()
