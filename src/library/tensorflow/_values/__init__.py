"""Tensors, variables and their types: the Python half of `tensorflow._core`."""

from tensorflow._values import dtypes, shapes, specs, tensors, variables  # noqa: F401
