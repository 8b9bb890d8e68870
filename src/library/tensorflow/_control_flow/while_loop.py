"""`tf.while_loop`."""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._control_flow.builders import Loop
from tensorflow._control_flow.values import (
    Flowing,
    check_callable,
    leaf_like,
    leaf_tensor,
    leaves_of,
    read_variables,
    rebuild,
)
from tensorflow._core import (
    Tensor,
    TensorShape,
    TensorSpec,
    convert_to_tensor,
    executing_eagerly,
    export,
    int32,
    op_scope,
    raw,
)
from tensorflow._nest import assert_same_structure, flatten, is_nested


@export("while_loop")
def while_loop(
    cond: Callable[..., Any],
    body: Callable[..., Any],
    loop_vars: Any,
    shape_invariants: Any = None,
    parallel_iterations: int = 10,
    back_prop: bool = True,
    swap_memory: bool = False,
    maximum_iterations: Any = None,
    name: str | None = None,
) -> Any:
    """`swap_memory` concerns only GPUs."""
    check_callable(cond=cond, body=body)
    if parallel_iterations < 1:
        raise TypeError("'parallel_iterations' must be at least 1")
    if not is_nested(loop_vars):
        raise with_fix(TypeError("'loop_vars' must be a list or a tuple"), "Write [x] for one.")
    loop_vars = read_variables(loop_vars)
    if executing_eagerly():
        return _run_eagerly(cond, body, loop_vars, maximum_iterations)

    leaves = leaves_of(loop_vars)
    initial = [leaf_tensor(leaf) for leaf in leaves]
    shapes = _invariant_shapes(loop_vars, initial, shape_invariants)

    def packed(tensors: Sequence[Tensor]) -> Any:
        return rebuild(loop_vars, list(map(leaf_like, leaves, tensors)))

    with op_scope(name, "while") as scope:
        if maximum_iterations is not None:
            maximum_iterations = convert_to_tensor(
                maximum_iterations, int32, name="maximum_iterations"
            )
        with Loop(initial, shapes, maximum_iterations, parallel_iterations, scope) as loop:
            loop.end_condition(cond(*packed(loop.begin_condition())))
            loop.end_body(_next_values(body(*packed(loop.begin_body())), loop_vars))
            final = loop.finish()
    return packed(final if back_prop else [raw.StopGradient(tensor) for tensor in final])


def _next_values(result: Any, loop_vars: Any) -> list[Tensor]:
    result = result if is_nested(result) else [result]
    assert_same_structure(result, loop_vars, check_types=False, expand_composites=True)
    return [leaf_tensor(leaf) for leaf in leaves_of(read_variables(result))]


def _invariant_shapes(loop_vars: Any, initial: Sequence[Tensor], given: Any) -> list[TensorShape]:
    shapes = [tensor.shape for tensor in initial]
    if given is None:
        return shapes
    assert_same_structure(loop_vars, given)
    position = 0
    for variable, invariant in zip(flatten(loop_vars), flatten(given)):
        if isinstance(invariant, TensorSpec):
            invariant = invariant.shape
        if isinstance(invariant, TensorShape):
            if not isinstance(variable, Flowing):
                shapes[position] = invariant
        elif invariant is not None:
            raise TypeError(f"A shape invariant must be a tf.TensorShape, not {invariant!r}")
        position += len(leaves_of(variable))
    return shapes


def _run_eagerly(
    cond: Callable[..., Any], body: Callable[..., Any], initial: Any, maximum_iterations: Any
) -> Any:
    if not initial:
        raise ValueError("'loop_vars' must not be empty")
    limit = None if maximum_iterations is None else int(maximum_iterations)
    values = initial
    trips = 0
    while cond(*values) and (limit is None or trips < limit):
        values = body(*values)
        trips += 1
        # Only with a limit does TensorFlow tell a list from a tuple.
        if limit is None:
            assert_same_structure(list(initial), list(values))
        else:
            assert_same_structure(initial, values)
    leaves = leaves_of(values)
    return rebuild(values, [x if isinstance(x, Flowing) else leaf_tensor(x) for x in leaves])
