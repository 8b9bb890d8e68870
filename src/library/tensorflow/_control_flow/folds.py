"""Loops that carry an accumulator over the rows of a tensor."""

from collections.abc import Callable
from typing import Any

from tensorflow._control_flow.rows import Rows
from tensorflow._control_flow.tensor_array import TensorArray
from tensorflow._control_flow.values import check_callable
from tensorflow._control_flow.while_loop import while_loop
from tensorflow._core import Tensor, constant, convert_to_tensor, export, op_scope
from tensorflow._nest import assert_same_structure, flatten, pack_sequence_as

type Combine = Callable[[Any, Any], Any]


def _final_value(rows: Rows, test: Any, step: Any, initial: Any, *options: Any) -> Any:
    """The last loop variable. `options` are parallel_iterations, back_prop and swap_memory."""
    parallel_iterations, back_prop, swap_memory = options
    return while_loop(
        test, step, initial, None, parallel_iterations, back_prop, swap_memory, rows.count
    )[-1]


@export("foldl")
def foldl(
    fn: Combine,
    elems: Any,
    initializer: Any = None,
    parallel_iterations: int = 10,
    back_prop: bool = True,
    swap_memory: bool = False,
    name: str | None = None,
) -> Any:
    check_callable(fn=fn)
    with op_scope(name, "foldl"):
        rows = Rows(elems)
        rows.unstack()
        total = rows[0] if initializer is None else initializer
        initial = [constant(1 if initializer is None else 0), total]

        def step(index: Tensor, total: Any) -> list[Any]:
            total = fn(total, rows[index])
            return [index + 1, total]

        options = (parallel_iterations, back_prop, swap_memory)
        return _final_value(rows, lambda index, _: index < rows.count, step, initial, *options)


@export("foldr")
def foldr(
    fn: Combine,
    elems: Any,
    initializer: Any = None,
    parallel_iterations: int = 10,
    back_prop: bool = True,
    swap_memory: bool = False,
    name: str | None = None,
) -> Any:
    check_callable(fn=fn)
    with op_scope(name, "foldr"):
        rows = Rows(elems)
        rows.unstack()
        end = rows.count - 1 if initializer is None else rows.count
        initial = [end, rows[end] if initializer is None else initializer]

        def step(index: Tensor, total: Any) -> list[Any]:
            index -= 1
            return [index, fn(total, rows[index])]

        options = (parallel_iterations, back_prop, swap_memory)
        return _final_value(rows, lambda index, _: index > 0, step, initial, *options)


@export("scan")
def scan(
    fn: Combine,
    elems: Any,
    initializer: Any = None,
    parallel_iterations: int = 10,
    back_prop: bool = True,
    swap_memory: bool = False,
    infer_shape: bool = True,
    reverse: bool = False,
    name: str | None = None,
) -> Any:
    check_callable(fn=fn)
    structure = elems if initializer is None else initializer
    with op_scope(name, "scan"):
        rows = Rows(elems)
        rows.unstack(declare_shapes=True)

        def position(offset: int) -> Any:
            return rows.count - 1 - offset if reverse else offset

        seed = rows[position(0)] if initializer is None else initializer
        totals = [convert_to_tensor(leaf) for leaf in flatten(seed)]
        arrays = [
            TensorArray(
                total.dtype,
                rows.count,
                infer_shape=infer_shape,
                element_shape=total.shape if infer_shape else None,
            )
            for total in totals
        ]
        if initializer is None:
            arrays = [array.write(position(0), total) for array, total in zip(arrays, totals)]

        def step(index: Tensor, totals: list[Any], arrays: list[TensorArray]) -> tuple[Any, ...]:
            row = rows[index]
            result = fn(pack_sequence_as(structure, totals), row)
            assert_same_structure(structure, result)
            arrays = [array.write(index, leaf) for array, leaf in zip(arrays, flatten(result))]
            return index - 1 if reverse else index + 1, flatten(result), arrays

        def test(index: Tensor, *_: Any) -> Tensor:
            return index >= 0 if reverse else index < rows.count

        initial = (position(1 if initializer is None else 0), totals, arrays)
        filled = _final_value(
            rows, test, step, initial, parallel_iterations, back_prop, swap_memory
        )
        return pack_sequence_as(structure, [rows.stack(array) for array in filled])
