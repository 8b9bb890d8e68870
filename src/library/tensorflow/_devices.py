"""tf.device. Graphs record it as TensorFlow's do, but every op runs on the one CPU."""

from typing import Any

from tensorflow._core import executing_eagerly, export
from tensorflow._function.native import add_note, swap_device

_PARTS = ("job", "replica", "task", "device")


def _parts_of(name: str) -> dict[str, str]:
    parts = {}
    for part in filter(None, name.split("/")):
        key, _, value = part.partition(":")
        if key.upper() in ("CPU", "GPU", "TPU"):
            key, value = "device", part.upper()
        if key not in _PARTS or not value:
            raise ValueError(f"'{name}' is no device's name, such as '/CPU:0'")
        parts[key] = f"{value}:*" if key == "device" and ":" not in value else value
    return parts


@export("device")
class device:
    def __init__(self, device_name: object) -> None:
        if callable(device_name):
            raise RuntimeError("tf.device takes a device's name, not a function")
        self._name: Any = getattr(device_name, "name", device_name)
        self._outer_devices: list[str] = []

    def __enter__(self) -> None:
        parts = _parts_of(self._name or "")
        if not parts.get("device", "CPU").startswith("CPU"):
            add_note(f"There is no device {self._name} here: its ops run on the CPU.")
        if executing_eagerly():
            return
        outer = swap_device("")
        self._outer_devices.append(outer)
        if self._name is not None:
            parts = _parts_of(outer) | parts
            swap_device("".join(f"/{key}:{parts[key]}" for key in _PARTS if key in parts))

    def __exit__(self, *exception: object) -> None:
        if not executing_eagerly():
            swap_device(self._outer_devices.pop())
