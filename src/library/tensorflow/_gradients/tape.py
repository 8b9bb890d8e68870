"""tf.GradientTape and tf.gradients."""

import contextlib
from collections.abc import Iterator
from typing import Any, Self

from tensorflow import _nest as nest
from tensorflow._core import Tensor, Variable, executing_eagerly, export
from tensorflow._gradients import autodiff, jacobians
from tensorflow._gradients.exchange import UnconnectedGradients, from_flat, to_flat
from tensorflow._values.tensors import unwrap


def _flatten(structure: Any) -> list[Any]:
    return [unwrap(value) for value in nest.flatten(structure)]


def _seeds(given: Any, targets: list[Any]) -> list[Any]:
    if given is None:
        return []
    seeds = [to_flat(seed) for seed in nest.flatten(given)]
    if len(seeds) != len(targets):
        raise ValueError(f"There are {len(targets)} targets, but {len(seeds)} gradients for them")
    return seeds


@export("GradientTape", "autodiff.GradientTape")
class GradientTape:
    __module__ = "tensorflow.python.eager.backprop"

    def __init__(self, persistent: bool = False, watch_accessed_variables: bool = True) -> None:
        self._persistent = persistent
        self._watch_accessed_variables = watch_accessed_variables
        self._tape: autodiff.Tape | None = None
        self._recording = False
        self._watched_variables: tuple[Variable, ...] = ()
        self._explicitly_watched: list[Variable] = []

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._recording:
            self._stop()

    def watch(self, tensor: Any) -> None:
        for source in nest.flatten(tensor):
            if not isinstance(source, Tensor | Variable):
                raise ValueError(
                    f"A tape watches tensors and variables, not {type(source).__name__}. "
                    "Convert it with tf.constant or tf.convert_to_tensor first."
                )
            if isinstance(source, Variable):
                self._explicitly_watched.append(source)
            self._live_tape().watch(source)

    @contextlib.contextmanager
    def stop_recording(self) -> Iterator[None]:
        self._live_tape()
        self._stop()
        try:
            yield
        finally:
            self._start()

    def reset(self) -> None:
        self._stop()
        self._tape = None
        self._explicitly_watched = []
        self._start()

    def watched_variables(self) -> tuple[Variable, ...]:
        if self._tape is not None:
            self._watched_variables = tuple(filter(self._may_watch, self._tape.watched_variables()))
        return self._watched_variables

    def gradient(
        self,
        target: Any,
        sources: Any,
        output_gradients: Any = None,
        unconnected_gradients: object = UnconnectedGradients.NONE,
    ) -> Any:
        with self._one_use():
            return self._gradient(target, sources, output_gradients, unconnected_gradients)

    def jacobian(
        self,
        target: Tensor,
        sources: Any,
        unconnected_gradients: object = UnconnectedGradients.NONE,
        parallel_iterations: int | None = None,
        experimental_use_pfor: bool = True,
    ) -> Any:
        flat_sources = _flatten(sources)
        with self._one_use(in_parts=not experimental_use_pfor):
            results = jacobians.jacobian(
                lambda seed: self._gradient(target, flat_sources, seed, unconnected_gradients),
                target,
            )
        return nest.pack_sequence_as(sources, results)

    def batch_jacobian(
        self,
        target: Tensor,
        source: Tensor,
        unconnected_gradients: object = UnconnectedGradients.NONE,
        parallel_iterations: int | None = None,
        experimental_use_pfor: bool = True,
    ) -> Tensor:
        with self._one_use(in_parts=not experimental_use_pfor):
            return jacobians.batch_jacobian(
                lambda seed: self._gradient(target, [source], seed, UnconnectedGradients.ZERO),
                target,
                source,
            )

    def _gradient(self, target: Any, sources: Any, seeds: Any, unconnected: object) -> Any:
        if target is None:
            raise TypeError("The target of a gradient is None. Did a function return nothing?")
        targets, flat_sources = _flatten(target), _flatten(sources)
        found = self._live_tape().gradient(targets, _seeds(seeds, targets), flat_sources)
        for i, source in enumerate(flat_sources):
            if not self._may_watch(source) and all(source is not other for other in targets):
                found[i] = None
        return nest.pack_sequence_as(sources, from_flat(found, flat_sources, unconnected))

    def _may_watch(self, source: Any) -> bool:
        """The native tape cannot tell whether a variable that is an argument is trainable."""
        if not isinstance(source, Variable) or source.trainable:
            return True
        return any(source is variable for variable in self._explicitly_watched)

    @contextlib.contextmanager
    def _one_use(self, in_parts: bool = False) -> Iterator[None]:
        self._live_tape()
        if not self._persistent and in_parts and executing_eagerly():
            raise RuntimeError("Without experimental_use_pfor, the tape must be persistent")
        if not self._persistent and self._recording:
            self._stop()
        yield
        if not self._persistent:
            self.watched_variables()
            self._tape = None

    def _live_tape(self) -> autodiff.Tape:
        if self._tape is None:
            raise RuntimeError(
                "This tape has no record: it was never entered, or has given its one gradient. "
                "Make it with persistent=True to ask for more than one."
            )
        return self._tape

    def _start(self) -> None:
        if self._recording:
            raise ValueError("This tape is recording already")
        if self._tape is None:
            self._tape = autodiff.Tape(self._persistent, self._watch_accessed_variables)
        self._tape.start()
        self._recording = True

    def _stop(self) -> None:
        if not self._recording:
            raise ValueError("This tape is not recording")
        self._live_tape().stop()
        self._recording = False


@export("gradients")
def gradients(
    ys: Any,
    xs: Any,
    grad_ys: Any = None,
    name: str = "gradients",
    gate_gradients: bool = False,
    aggregation_method: object = None,
    stop_gradients: Any = None,
    unconnected_gradients: object = UnconnectedGradients.NONE,
) -> list[Any]:
    targets, sources = _flatten(ys), _flatten(xs)
    stops = [] if stop_gradients is None else _flatten(stop_gradients)
    found = autodiff.graph_gradients(targets, _seeds(grad_ys, targets), sources, stops, name)
    return from_flat(found, sources, unconnected_gradients)


@export("hessians")
def hessians(ys: Any, xs: Any, name: str = "hessians") -> list[Any]:
    def hessian(gradient: Tensor, x: Any) -> Any:
        return jacobians.jacobian(lambda seed: gradients(gradient, x, seed, name), gradient)[0]

    return list(map(hessian, gradients(ys, xs, name=name), _flatten(xs)))
