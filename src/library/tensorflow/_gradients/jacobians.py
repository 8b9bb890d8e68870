"""Jacobians, a row at a time: each is the gradient for a seed that is one at a single place."""

from collections.abc import Callable
from typing import Any

import tensorflow as tf
from tensorflow._core import Tensor, convert_to_tensor, executing_eagerly, static_value

type Gradients = Callable[[Tensor], list[Any]]

_MOST_UNROLLED_ROWS = 16


def _stack_rows(row: Callable[[Any], list[Any]], count: Tensor) -> list[Any]:
    """For each source, its `row(i)` stacked for all i below `count`; None where that is None."""

    def dense_row(index: Any) -> list[Any]:
        return [None if part is None else convert_to_tensor(part) for part in row(index)]

    known = static_value(count)
    if known and (executing_eagerly() or known <= _MOST_UNROLLED_ROWS):
        columns = zip(*[dense_row(index) for index in range(known)])
        return [None if parts[0] is None else tf.stack(parts) for parts in columns]

    # One row outside the loop tells which sources are connected, and their shapes.
    samples = dense_row(0)
    connected = [sample for sample in samples if sample is not None]
    if known == 0 or not connected:
        return [None if sample is None else tf.stack([sample])[:0] for sample in samples]
    stacks = tf.map_fn(
        lambda index: [part for part in dense_row(index) if part is not None],
        tf.range(count),
        fn_output_signature=[tf.TensorSpec(sample.shape, sample.dtype) for sample in connected],
    )
    return [None if sample is None else stacks.pop(0) for sample in samples]


def _with_shape(tensor: Tensor, outer: Any, inner: Any, static_shape: Any) -> Tensor:
    result = tf.reshape(tensor, tf.concat([outer, inner], 0))
    result.set_shape(static_shape)
    return result


def jacobian(gradients: Gradients, target: Tensor) -> list[Any]:
    shape, size = tf.shape(target), tf.size(target)

    def row(index: Any) -> list[Any]:
        return gradients(tf.reshape(tf.one_hot(index, size, dtype=target.dtype), shape))

    return [
        None
        if rows is None
        else _with_shape(rows, shape, tf.shape(rows)[1:], target.shape + rows.shape[1:])
        for rows in _stack_rows(row, size)
    ]


def batch_jacobian(gradients: Gradients, target: Tensor, source: Tensor) -> Tensor:
    batches = [tensor.shape.with_rank_at_least(2)[:1] for tensor in (target, source)]
    if not batches[0].is_compatible_with(batches[1]):
        raise ValueError(
            f"The target has shape {target.shape} and the source {source.shape}, "
            "but their first dimensions must be equal"
        )
    shape = tf.shape(target)
    known_size = target.shape[1:].num_elements()
    size = tf.reduce_prod(shape[1:]) if known_size is None else tf.constant(known_size)

    def row(index: Any) -> list[Any]:
        seed = tf.reshape(tf.one_hot(index, size, dtype=target.dtype), shape[1:])
        return gradients(tf.broadcast_to(seed, shape))

    (rows,) = _stack_rows(row, size)
    by_example = tf.transpose(tf.reshape(rows, [size, shape[0], -1]), [1, 0, 2])
    return _with_shape(by_example, shape, tf.shape(source)[1:], target.shape + source.shape[1:])
