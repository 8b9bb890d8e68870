"""Tapes and graph gradients. A variable stands for its handle."""

from collections.abc import Callable, Sequence

from tensorflow._core import Tensor, Variable

type Source = Tensor | Variable
type Flat = Tensor | tuple[Tensor, Tensor, Tensor] | None
"""A gradient: dense, sparse as (values, indices, dense_shape), or none."""

class Tape:
    def __init__(self, persistent: bool, watch_variables: bool) -> None: ...
    def start(self) -> None: ...
    def stop(self) -> None: ...
    def watch(self, source: Source) -> None: ...
    def watched_variables(self) -> list[Variable]: ...
    def gradient(
        self, targets: Sequence[Source], seeds: Sequence[Flat], sources: Sequence[Source]
    ) -> list[Flat]: ...

def graph_gradients(
    targets: Sequence[Source],
    seeds: Sequence[Flat],
    sources: Sequence[Source],
    stops: Sequence[Source],
    name: str,
) -> list[Flat]: ...
def with_gradient(
    results: Sequence[Tensor], inputs: Sequence[Source], gradient: Callable[..., Sequence[Flat]]
) -> list[Tensor]:
    """The results again. On the way back, `gradient(*upstreams)` gives one for each input."""
