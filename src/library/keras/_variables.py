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
            self._create(lambda: initializer(sizes, dtype=self.dtype))
        else:
            initial = as_tensor(initializer, dtype)
            self.dtype = initial.dtype.name
            self._create(initial)
        self.shape = self.value.shape
        self.ndim = len(self.shape)

    def _create(self, initial: Any) -> None:
        def create() -> Any:
            return tf.Variable(initial, self.trainable, name=self.name, dtype=self.dtype)

        if not Rehearsal.depth:
            self.value = create()
            return
        with tf.init_scope():
            self.value = create()

    @property
    def handle(self) -> Any:
        return self.value.handle

    def numpy(self) -> Any:
        return self.value.numpy()

    def assign(self, value: Any) -> Any:
        value = as_tensor(value, self.dtype)
        if not self.shape.is_compatible_with(value.shape):
            raise ValueError(f"{self.path} has the shape {self.shape}, not {value.shape}")
        self.value.assign(value)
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
