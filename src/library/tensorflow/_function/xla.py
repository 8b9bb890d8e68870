"""jit_compile=True. There is no XLA here, so a graph runs only if XLA would do the same with it."""

from typing import Any

from _tracelab import unsupported
from tensorflow._function.native import add_note

# XLA rejects these, ignores them, or gives them other values.
_TREATED_OTHERWISE = (
    "Assert CheckNumerics EagerPyFunc Multinomial PrintV2 PyFunc Timestamp TruncatedNormal "
    "Unique UniqueWithCounts Where"
)


def check_same_without_xla(graph: Any, is_first: bool) -> None:
    for each in (graph, *graph._library()):
        for op in each.get_operations():
            differs = op.type in _TREATED_OTHERWISE.split() or "Random" in op.type
            if differs or any(output.dtype.name in ("string", "variant") for output in op.outputs):
                unsupported(
                    f"jit_compile=True for a graph with a {op.type} op, which XLA treats otherwise",
                    "Leave jit_compile out.",
                )
    if is_first:
        add_note("jit_compile=True has no effect here: the graph runs without XLA.")
