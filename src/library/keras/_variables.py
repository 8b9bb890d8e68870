"""keras.Variable: a tf.Variable with a path, whose operators promote dtypes."""

from collections.abc import Iterator
from typing import Any, NoReturn

import keras
import tensorflow as tf
from keras._naming import auto_name, checked_name, current_path, join_path
from keras._symbolic import Operand, Rehearsal
from keras._tensors import as_tensor, dtype_name, plain_shape


class Variable(Operand):
    __module__ = "keras.src.backend"
    __lacks__ = "aggregation overwrite_with_gradient synchronization"
    __hash__ = None  # type: ignore[assignment]
    _wraps_variable = True
    regularizer: Any = None
    constraint: Any = None

    def __init__(
        self,
        initializer: Any,
        shape: Any = None,
        dtype: Any = None,
        trainable: bool = True,
        autocast: bool = True,
        aggregation: object = "none",
        synchronization: object = "auto",
        name: str | None = None,
    ) -> None:
        self.name = checked_name(name or auto_name("Variable"))
        self.path = join_path(current_path(), self.name)
        self.trainable = bool(trainable)
        if isinstance(initializer, str):
            initializer = keras.initializers.get(initializer)
        if callable(initializer):
            sizes = plain_shape(shape)
            if None in sizes:
                raise ValueError(f"The variable {self.path} needs a known shape, not {sizes}")
            self.dtype = dtype_name(dtype)
            self._initial: Any = lambda: initializer(sizes, dtype=self.dtype)
        elif Rehearsal.depth:
            raise ValueError(
                "While shapes are inferred, a variable needs an initializer, not a value"
            )
        else:
            self._initial = as_tensor(initializer, dtype)
            self.dtype, sizes = self._initial.dtype.name, self._initial.shape
        self.shape = tf.TensorShape(sizes)
        self.ndim = len(sizes)
        self._variable: Any = None
        if Rehearsal.depth:
            Rehearsal.waiting.append(self)
        else:
            self._create()

    def _create(self) -> None:
        self._variable = tf.Variable(
            self._initial, self.trainable, name=self.name, dtype=self.dtype
        )
        self._initial = None

    @property
    def value(self) -> Any:
        if id(self) in Rehearsal.assigned:
            return Rehearsal.assigned[id(self)]
        return tf.convert_to_tensor(self._initial()) if self._variable is None else self._variable

    @property
    def handle(self) -> Any:
        return self.value.handle

    def numpy(self) -> Any:
        return self.value.numpy()

    def assign(self, value: Any) -> Any:
        value = as_tensor(value, self.dtype)
        if not self.shape.is_compatible_with(value.shape):
            raise ValueError(f"{self.path} has the shape {self.shape}, not {value.shape}")
        if Rehearsal.depth:
            Rehearsal.assigned[id(self)] = value
        else:
            self._variable.assign(value)
        return value

    def assign_add(self, value: Any) -> Any:
        return self.assign(keras.ops.add(self, value))

    def assign_sub(self, value: Any) -> Any:
        return self.assign(keras.ops.subtract(self, value))

    def __repr__(self) -> str:
        value = f", value={self.value.__array__()}" if tf.executing_eagerly() else ""
        return f"<Variable path={self.path}, shape={self.shape}, dtype={self.dtype}{value}>"

    def __tf_tensor__(self, dtype: object = None, name: str | None = None) -> Any:
        return tf.convert_to_tensor(self.value, dtype, name=name)

    def __array__(self, dtype: object = None, copy: object = None) -> Any:
        return self.value.__array__(dtype)

    def __getitem__(self, key: object) -> Any:
        return self.value[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.value)

    def __eq__(self, other: object) -> Any:
        return keras.ops.equal(self, other)

    def __bool__(self) -> NoReturn:
        raise TypeError("A Keras variable is neither true nor false; compare it with something")

    def _scalar(self) -> Any:
        if self.ndim:
            raise TypeError(f"Only a scalar is a Python number, not one of shape {self.shape}")
        return self.value

    def __int__(self) -> int:
        return int(self._scalar())

    def __float__(self) -> float:
        return float(self._scalar())
