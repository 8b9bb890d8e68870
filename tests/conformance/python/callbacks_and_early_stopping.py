# A training loop with callbacks
from __future__ import annotations
from abc import ABC
from dataclasses import dataclass, field
from typing import Optional, Sequence
class Stop(Exception): ...
@dataclass(kw_only=True, slots=True)
class State:
    epoch: int = 0
    best: float = float("inf")
    history: dict[str, list[float]] = field(default_factory=dict)
class Callback(ABC):
    def on_epoch(self, state: State, loss: float) -> Optional[Undefined]: pass
class Early(Callback):
    def __init__(self, patience: int): self.left = self.patience = patience
    def on_epoch(self, state, loss):
        state.best, self.left = (loss, self.patience) if loss < state.best else (state.best, self.left - 1)
        if not self.left: raise Stop(state.epoch, loss)
def fit(losses: Sequence[float], *callbacks: Callback) -> State:
    state = State()
    try:
        for state.epoch, loss in enumerate(losses):
            state.history.setdefault("loss", []).append(loss)
            for c in callbacks: getattr(c, "on_epoch")(state, loss)
        else: print("ran out")
    except Stop as stop: print("stopped", stop)
    return state
print(fit([3, 2, 2.5, 2.1, 1], Early(2)), fit([1]), Callback.on_epoch.__annotations__, State.__slots__, sep="\n")
