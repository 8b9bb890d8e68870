"""Conditionals with more than two branches."""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._control_flow.cond import cond, trace_branches
from tensorflow._control_flow.values import check_callable
from tensorflow._core import (
    Tensor,
    bool_,
    constant,
    convert_to_tensor,
    executing_eagerly,
    export,
    exported,
    int32,
    op_scope,
    raw,
)

type Branch = Callable[[], Any]


@export("switch_case")
def switch_case(
    branch_index: Any, branch_fns: Any, default: Branch | None = None, name: str = "switch_case"
) -> Any:
    if not isinstance(branch_index, Tensor) or not branch_index.dtype.is_integer:
        raise with_fix(
            TypeError("'branch_index' must be an integer tensor"), "Wrap it in tf.constant."
        )
    functions = _in_index_order(branch_fns)
    if default is not None:
        functions.append(default)
    if executing_eagerly():
        index = int(branch_index)
        return functions[index if 0 <= index < len(functions) else -1]()
    with op_scope(name, "case"), op_scope(None, "indexed_case") as scope:
        index_tensor = convert_to_tensor(branch_index, name="branch_index")
        if index_tensor.dtype != int32:
            raise TypeError(f"'branch_index' must be int32, not {index_tensor.dtype.name}")
        return trace_branches(index_tensor, functions, scope, is_case=True)


def _as_pairs(entries: Any, name: str) -> list[tuple[Any, Branch]]:
    pairs = list(entries.items() if isinstance(entries, dict) else entries)
    for pair in pairs:
        if not isinstance(pair, tuple) or len(pair) != 2:
            raise TypeError(f"Each item of '{name}' must be a tuple of a key and a function")
        check_callable(branch=pair[1])
    return pairs


def _in_index_order(branch_fns: Any) -> list[Branch]:
    if not branch_fns:
        raise ValueError("'branch_fns' must hold at least one function")
    if not isinstance(branch_fns, dict) and all(map(callable, branch_fns)):
        return list(branch_fns)
    pairs = _as_pairs(branch_fns, "branch_fns")
    keys = [key for key, _ in pairs]
    if not all(isinstance(key, int) for key in keys):
        raise TypeError("The keys of 'branch_fns' must be Python integers")
    if sorted(keys) != list(range(len(keys))):
        raise ValueError(f"The keys of 'branch_fns' must count up from 0, but are {sorted(keys)}")
    return [function for _, function in sorted(pairs)]


@export("case")
def case(
    pred_fn_pairs: Any,
    default: Branch | None = None,
    exclusive: bool = False,
    strict: bool = False,
    name: str = "case",
) -> Any:
    pairs = _as_pairs(pred_fn_pairs, "pred_fn_pairs")
    if not all(isinstance(test, Tensor) and test.dtype == bool_ for test, _ in pairs):
        raise TypeError("Each condition of tf.case must be a bool tensor")
    with op_scope(name, "case"):
        if default is None:
            default = _checked_last_branch(pairs)
            pairs = pairs[:-1]
        if exclusive:
            _assert_at_most(1, [test for test, _ in pairs])
        result = _first_true(pairs, default)
    is_single = isinstance(result, (list, tuple)) and len(result) == 1
    return result[0] if is_single and not strict and executing_eagerly() else result


def _first_true(pairs: Sequence[tuple[Tensor, Branch]], default: Branch) -> Any:
    if not pairs:
        return default()
    return cond(*pairs[0], lambda: _first_true(pairs[1:], default))


def _checked_last_branch(pairs: Sequence[tuple[Tensor, Branch]]) -> Branch:
    tests = [test for test, _ in pairs]

    def branch() -> Any:
        message = ["No condition of tf.case is true:", exported("stack")(tests, name="preds_c")]
        _assert_at_most(0, tests[:-1])
        exported("debugging.Assert")(tests[-1], message)
        return pairs[-1][1]()

    return branch


def _assert_at_most(limit: int, tests: Sequence[Tensor]) -> None:
    stacked = exported("stack")(tests, name="preds_c")
    count = exported("reduce_sum")(exported("cast")(stacked, int32), name="num_true_conds")
    holds = raw.LessEqual(count, constant(limit, name="n_true_conds"))
    message = [f"More than {limit} of the conditions of tf.case are true:", stacked]
    exported("debugging.Assert")(holds, message, summarize=len(tests))
