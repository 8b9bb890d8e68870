"""`tf.cond`, and the tracing of branches that `tf.switch_case` shares."""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._control_flow.builders import Branches
from tensorflow._control_flow.values import (
    Flowing,
    check_callable,
    leaf_like,
    leaf_tensor,
    leaves_of,
    read_variables,
    rebuild,
)
from tensorflow._core import Tensor, convert_to_tensor, executing_eagerly, export, op_scope, raw
from tensorflow._nest import assert_same_structure


@export("cond")
def cond(pred: Any, true_fn: Any = None, false_fn: Any = None, name: str | None = None) -> Any:
    check_callable(true_fn=true_fn, false_fn=false_fn)
    if executing_eagerly():
        return true_fn() if convert_to_tensor(pred) else false_fn()
    if isinstance(pred, bool):
        raise with_fix(
            TypeError("While tracing, tf.cond needs a tensor as its condition, not a Python bool"),
            "Use a plain 'if'.",
        )
    with op_scope(name, "cond") as scope:
        return trace_branches(convert_to_tensor(pred), (true_fn, false_fn), scope, is_case=False)


def trace_branches(
    selector: Tensor, functions: Sequence[Callable[[], Any]], scope: str | None, is_case: bool
) -> Any:
    with Branches(selector, scope, is_case) as branches:
        results = [_trace_branch(branches, function, selector) for function in functions]
        _check_results(results)
        tensors = iter(branches.finish())

    def merged(first: Any, *others: Any) -> Any:
        if first is None:
            return None
        return first._merged(others, next(tensors)) if isinstance(first, Flowing) else next(tensors)

    return rebuild(results[0], list(map(merged, *map(leaves_of, results))))


def _trace_branch(branches: Branches, function: Callable[[], Any], selector: Tensor) -> Any:
    def add_result(leaf: Any) -> Any:
        if leaf is None:
            return None
        # An op without outputs, such as tf.print, is stood in for by the selector.
        tensor = raw.Identity(selector) if type(leaf).__name__ == "Operation" else leaf_tensor(leaf)
        return leaf_like(leaf, branches.add_result(tensor))

    branches.begin()
    result = read_variables(function())
    result = rebuild(result, [add_result(leaf) for leaf in leaves_of(result)])
    branches.end()
    return result


def _check_results(results: Sequence[Any]) -> None:
    fix = "Return the same lists, tuples and dict keys, with tensors in them, from every branch."
    for other in results[1:]:
        try:
            assert_same_structure(results[0], other, expand_composites=True)
        except (TypeError, ValueError) as error:
            raise with_fix(TypeError(f"The branches' results differ. {error}"), fix) from None
        for first, second in zip(leaves_of(results[0]), leaves_of(other)):
            if (first is None) != (second is None):
                raise with_fix(ValueError("One branch gives None where another does not"), fix)
