"""`tf.vectorized_map`, as a loop. That has the same result unless the function has effects."""

from collections.abc import Callable
from typing import Any

from _tracelab import unsupported
from tensorflow._control_flow.map_fn import map_fn
from tensorflow._core import Tensor, TensorSpec, convert_to_tensor, export, exported
from tensorflow._function.native import add_note
from tensorflow._nest import flatten, map_structure, pack_sequence_as

# Parts of the names of the ops that TensorFlow refuses, or runs once for all rows.
_EFFECTS = ("Assert", "Assign", "Iterator", "Multinomial", "Print", "PyFunc", "Random", "Scatter")


@export("vectorized_map")
def vectorized_map(
    fn: Callable[[Any], Any], elems: Any, fallback_to_while_loop: bool = True, warn: bool = True
) -> Any:
    if not fallback_to_while_loop:
        unsupported("tf.vectorized_map with fallback_to_while_loop=False")
    elems = map_structure(convert_to_tensor, elems)
    sizes = [_row_count(tensor) for tensor in flatten(elems)]
    is_known = all(isinstance(size, int) for size in sizes)
    count = max(sizes) if is_known else exported("reduce_max")(sizes)

    row = map_structure(lambda tensor: TensorSpec(tensor.shape[1:], tensor.dtype), elems)
    function = exported("function")(lambda row: fn(row), autograph=False)
    traced = function.get_concrete_function(row)
    _check_has_no_effects(traced.graph)
    add_note("tf.vectorized_map runs as a loop here, where TensorFlow rewrites its ops.")

    def step(index: Tensor) -> list[Tensor]:
        result = traced(map_structure(lambda tensor: _row(tensor, index), elems))
        return [leaf for leaf in flatten(result) if leaf is not None]

    specs = [TensorSpec(output.shape, output.dtype) for output in traced.outputs]
    stacked = iter(map_fn(step, exported("range")(count), fn_output_signature=specs))
    structure = traced.structured_outputs
    leaves = [None if leaf is None else next(stacked) for leaf in flatten(structure)]
    return pack_sequence_as(structure, leaves)


def _row_count(tensor: Tensor) -> Any:
    size = tensor.shape[0]
    return exported("shape")(tensor)[0] if size is None else size


def _row(tensor: Tensor, index: Tensor) -> Tensor:
    """A tensor with one row gives that for every index."""
    return exported("gather")(tensor, exported("where")(_row_count(tensor) > 1, index, 0))


def _check_has_no_effects(graph: Any) -> None:
    for each in (graph, *graph._library()):
        for op in each.get_operations():
            is_pure = op.type.startswith(("Stateless", "TensorScatter", "ScatterNd"))
            if not is_pure and any(word in op.type for word in _EFFECTS):
                unsupported(
                    f"tf.vectorized_map of a function with a {op.type} op", "Use tf.map_fn."
                )
