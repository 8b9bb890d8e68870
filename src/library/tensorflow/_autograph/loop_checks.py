"""What a graph loop demands of its variables: a value, and one structure, dtype and shape."""

from collections.abc import Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._autograph.checks import as_comparable, check_structure
from tensorflow._autograph.state import Undefined, UndefinedReturnValue, describe
from tensorflow._core import TensorShape
from tensorflow._nest import flatten, map_structure

_ANY_SHAPE = object()


def is_unset(value: object) -> bool:
    return value is None or type(value) in (Undefined, UndefinedReturnValue)


def check_initial_values(
    names: Sequence[str], values: Sequence[object], samples: Sequence[object] = (), note: str = ""
) -> None:
    """`samples` are the values after one iteration, if one could be traced."""
    for index, (name, value) in enumerate(zip(names, values)):
        if type(value) is UndefinedReturnValue:
            error = ValueError if samples and samples[index] else NotImplementedError
            raise with_fix(
                error("A graph loop cannot hold this 'return'"),
                "Keep the result in a variable, 'break', and return it after the loop.",
            )
        if is_unset(value):
            raise with_fix(
                ValueError(f"'{name}' needs a value before this graph loop{note}"),
                f"Start '{name}' as a tensor of the dtype and shape that the loop gives it.",
            )


def invariants_by_position(pairs: Any, values: Sequence[object]) -> tuple[Any, ...]:
    """set_loop_options pairs a shape with a value, and so finds its variable by identity."""

    def invariant_of(value: object) -> Any:
        shapes = [shape for key, shape in pairs if key is value]
        return shapes[-1] if shapes else map_structure(lambda _: None, value)

    return tuple(invariant_of(value) for value in values)


def check_iteration(
    names: Sequence[str],
    initial: Sequence[object],
    before: Sequence[object],
    after: Sequence[object],
    invariants: Sequence[object] | None,
) -> None:
    """Compares each variable at the end of the body with what it was at the start.

    Without `invariants`, as in a loop over a dataset, shapes may change.
    """
    if invariants is None:
        invariants = [map_structure(lambda _: _ANY_SHAPE, value) for value in initial]
    for name, first, start, end, invariant in zip(names, initial, before, after, invariants):
        subject = describe(name)
        check_structure(
            start,
            end,
            f"{subject} changes its structure in this graph loop",
            "Keep its lists and dicts at one size; collect values in a tf.TensorArray.",
        )
        for leaves in zip(flatten(first), flatten(start), flatten(end), flatten(invariant)):
            _check_leaf(name, *leaves)


def _check_leaf(name: str, first: Any, start: Any, end: Any, invariant: Any) -> None:
    subject = describe(name)
    if end is None:
        raise with_fix(
            ValueError(f"{subject} is None at the end of the loop's body"),
            "A graph has no None: leave a tensor in it.",
        )
    first, start, end = as_comparable(first), as_comparable(start), as_comparable(end)
    if start is None or end is None:
        return
    if start.dtype != end.dtype:
        raise with_fix(
            TypeError(
                f"{subject} is {start.dtype.name} before the loop, "
                f"but {end.dtype.name} after one iteration"
            ),
            f"Start it as {end.dtype.name}: tf.constant(..., dtype=tf.{end.dtype.name}).",
        )
    if invariant is _ANY_SHAPE:
        return
    if invariant is None:
        _check_shape_is_kept(name, start.shape, end.shape)
        return
    for shape, when in ((first.shape, "before the loop"), (end.shape, "after one iteration")):
        if not shape.is_subtype_of(start.shape):
            raise with_fix(
                ValueError(
                    f"{subject} has the shape {shape} {when}, outside its invariant {start.shape}"
                ),
                "Put None in the invariant for each dimension that changes.",
            )


def _check_shape_is_kept(name: str, start: TensorShape, end: TensorShape) -> None:
    if end.is_subtype_of(start):
        return
    common = start.most_specific_compatible_shape(end)
    dimensions = None if common.rank is None else common.as_list()
    raise with_fix(
        ValueError(
            f"{describe(name)} has the shape {start} before the loop, but {end} after one iteration"
        ),
        "Collect values in a tf.TensorArray, or open the loop's body with "
        "tf.autograph.experimental.set_loop_options("
        f"shape_invariants=[({name}, tf.TensorShape({dimensions}))]).",
    )
