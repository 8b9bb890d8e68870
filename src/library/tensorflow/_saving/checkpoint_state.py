"""The text file `checkpoint`, which lists the checkpoints of a folder."""

import os
import re
from typing import Any

from tensorflow._core import export
from tensorflow._saving import gfile

_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}


def _quoted(path: str) -> str:
    def spelled(byte: int) -> str:
        if chr(byte) in "\"'\\":
            return f"\\{chr(byte)}"
        return chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}"

    return f'"{"".join(map(spelled, path.encode()))}"'


def _unquoted(text: str) -> str:
    def meant(escape: re.Match[str]) -> str:
        code = escape.group(1)
        return chr(int(code, 8)) if code[0] in "01234567" else _ESCAPES.get(code, code)

    return re.sub(r"\\([0-7]{1,3}|.)", meant, text[1:-1]).encode("latin-1").decode()


class CheckpointState:
    __module__ = "tensorflow.python.training.checkpoint_state_pb2"
    __lacks__ = "ByteSize Clear CopyFrom HasField ListFields MergeFrom SerializeToString"

    def __init__(self, paths: list[str], times: list[float], preserved: float = 0.0) -> None:
        """The last path is the latest."""
        self.model_checkpoint_path = paths[-1] if paths else ""
        self.all_model_checkpoint_paths = paths
        self.all_model_checkpoint_timestamps = times
        self.last_preserved_timestamp = preserved

    def __repr__(self) -> str:
        text = ""
        for name, field in vars(self).items():
            for value in filter(None, field if isinstance(field, list) else [field]):
                text += f"{name}: {_quoted(value) if isinstance(value, str) else value}\n"
        return text


def write_state(folder: str, paths: list[str], times: list[float], preserved: float = 0.0) -> None:
    """The file has relative paths, so that the folder can move."""
    state = CheckpointState([os.path.relpath(path, folder) for path in paths], times, preserved)
    gfile.write_bytes(os.path.join(folder, "checkpoint"), repr(state).encode())


def _parsed(text: str, folder: str) -> CheckpointState:
    state = CheckpointState([], [])
    for line in filter(str.strip, text.splitlines()):
        name, _, written = map(str.strip, line.partition(":"))
        field = vars(state)[name]
        value = os.path.join(folder, _unquoted(written)) if "path" in name else float(written)
        setattr(state, name, [*field, value] if isinstance(field, list) else value)
    return state


@export("train.get_checkpoint_state")
def get_checkpoint_state(
    checkpoint_dir: Any, latest_filename: str | None = None
) -> CheckpointState | None:
    folder = os.fspath(checkpoint_dir)
    path = os.path.join(folder, latest_filename or "checkpoint")
    if not os.path.isfile(path):
        return None
    try:
        state = _parsed(gfile.read_bytes(path).decode("latin-1"), folder)
    except (KeyError, ValueError):
        # TensorFlow, too, passes over a file that it cannot parse.
        return None
    if not state.model_checkpoint_path:
        raise ValueError(f"The file {path} names no latest checkpoint")
    return state


@export("train.latest_checkpoint")
def latest_checkpoint(checkpoint_dir: Any, latest_filename: str | None = None) -> str | None:
    state = get_checkpoint_state(checkpoint_dir, latest_filename)
    if state is None or not os.path.exists(f"{state.model_checkpoint_path}.index"):
        return None
    return state.model_checkpoint_path
