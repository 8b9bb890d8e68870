"""`tf.map_fn`."""

from collections.abc import Callable
from typing import Any

from tensorflow._autograph.api import call_callback
from tensorflow._control_flow.rows import Rows
from tensorflow._control_flow.tensor_array import TensorArray
from tensorflow._control_flow.values import check_callable, read_variables
from tensorflow._control_flow.while_loop import while_loop
from tensorflow._core import Tensor, TensorSpec, constant, export, op_scope
from tensorflow._nest import assert_same_structure, flatten, pack_sequence_as


@export("map_fn")
def map_fn(
    fn: Callable[[Any], Any],
    elems: Any,
    dtype: Any = None,
    parallel_iterations: int | None = None,
    back_prop: bool = True,
    swap_memory: bool = False,
    infer_shape: bool = True,
    name: str | None = None,
    fn_output_signature: Any = None,
) -> Any:
    check_callable(fn=fn)
    signature = dtype if fn_output_signature is None else fn_output_signature
    elems = read_variables(elems)
    structure = elems if signature is None else signature
    with op_scope(name, "map"):
        rows = Rows(elems)
        rows.unstack()
        first = constant(0)
        kinds = [t.dtype for t in rows.tensors] if signature is None else flatten(signature)
        specs = [kind if isinstance(kind, TensorSpec) else TensorSpec(None, kind) for kind in kinds]
        empty = [
            TensorArray(spec.dtype, rows.count, infer_shape=infer_shape, element_shape=spec.shape)
            for spec in specs
        ]

        def step(index: Tensor, arrays: list[TensorArray]) -> tuple[Tensor, list[TensorArray]]:
            result = call_callback(fn, rows[index])
            assert_same_structure(structure, result)
            arrays = [array.write(index, leaf) for array, leaf in zip(arrays, flatten(result))]
            return index + 1, arrays

        _, filled = while_loop(
            lambda index, _: index < rows.count,
            step,
            (first, empty),
            parallel_iterations=parallel_iterations or 10,
            back_prop=back_prop,
            swap_memory=swap_memory,
            maximum_iterations=rows.count,
        )
        return pack_sequence_as(structure, [rows.stack(array) for array in filled])
