"""tf.train.CheckpointManager: numbered checkpoints, of which the latest few are kept."""

import fnmatch
import os
import time
from collections.abc import Callable
from typing import Any

from tensorflow._core import export
from tensorflow._saving.checkpoint import Checkpoint
from tensorflow._saving.checkpoint_state import get_checkpoint_state, write_state

_SECONDS_OF_AN_HOUR = 3600


def _delete(prefix: str) -> None:
    folder, name = os.path.split(prefix)
    for file in os.listdir(folder or "."):
        ending = file[len(name) :] if file.startswith(name) else ""
        if ending == ".index" or fnmatch.fnmatch(ending, ".data-?????-of-?????"):
            os.remove(os.path.join(folder, file))


@export("train.CheckpointManager")
class CheckpointManager:
    __module__ = "tensorflow.python.checkpoint.checkpoint_management"

    def __init__(
        self,
        checkpoint: Checkpoint,
        directory: Any,
        max_to_keep: int | None,
        keep_checkpoint_every_n_hours: float | None = None,
        checkpoint_name: str = "ckpt",
        step_counter: Any = None,
        checkpoint_interval: int | None = None,
        init_fn: Callable[[], object] | None = None,
    ) -> None:
        if max_to_keep is not None and max_to_keep <= 0:
            raise ValueError(f"max_to_keep must be None or at least 1, not {max_to_keep}")
        if checkpoint_interval is not None and step_counter is None:
            raise ValueError("A checkpoint_interval needs a step_counter")
        self.checkpoint, self.directory = checkpoint, os.fspath(directory)
        self.checkpoint_interval = checkpoint_interval
        self._name, self._most = checkpoint_name, max_to_keep
        self._hours_apart = keep_checkpoint_every_n_hours
        self._step_counter, self._initialize = step_counter, init_fn
        self._last_step: int | None = None
        self._recover()

    def _recover(self) -> None:
        """What is older than the last that was preserved for good is no longer the manager's."""
        now = time.time()
        state = get_checkpoint_state(self.directory)
        self.latest_checkpoint = state.model_checkpoint_path if state else None
        self._preserved_at = min(state.last_preserved_timestamp, now) if state else now - 1
        self._times: dict[str, float] = {}
        if state is not None:
            paths, times = state.all_model_checkpoint_paths, state.all_model_checkpoint_timestamps
            self._times = {p: min(t, now) for p, t in zip(paths, times) if t > self._preserved_at}

    @property
    def checkpoints(self) -> list[str]:
        return list(self._times)

    def _is_due(self, check_interval: bool) -> bool:
        if self.checkpoint_interval is None:
            return True
        step, last = int(self._step_counter), self._last_step
        if last is not None and (
            step == last or (check_interval and step < last + self.checkpoint_interval)
        ):
            return False
        self._last_step = step
        return True

    def save(
        self, checkpoint_number: Any = None, check_interval: bool = True, options: object = None
    ) -> str | None:
        if not self._is_due(check_interval):
            return None
        count = self.checkpoint.save_counter.assign_add(1)
        number = int(count if checkpoint_number is None else checkpoint_number)
        path = os.path.join(self.directory, f"{self._name}-{number}")
        self.latest_checkpoint = self.checkpoint.write(path, options)
        self._times.pop(path, None)
        self._times[path] = time.time()
        expired = self._take_expired()
        write_state(self.directory, self.checkpoints, [*self._times.values()], self._preserved_at)
        for each in expired:
            _delete(each)
        return path

    def _take_expired(self) -> list[str]:
        expired = []
        for path in self.checkpoints[: -self._most] if self._most else ():
            saved_at, hours = self._times.pop(path), self._hours_apart
            if hours and saved_at - self._preserved_at >= hours * _SECONDS_OF_AN_HOUR:
                self._preserved_at = saved_at
            else:
                expired.append(path)
        return expired

    def restore_or_initialize(self) -> str | None:
        if self.latest_checkpoint is not None:
            self.checkpoint.restore(self.latest_checkpoint)
            if self.checkpoint_interval is not None:
                self._last_step = int(self._step_counter)
        elif self._initialize is not None:
            self._initialize()
        return self.latest_checkpoint

    def sync(self) -> None:
        self.checkpoint.sync()
