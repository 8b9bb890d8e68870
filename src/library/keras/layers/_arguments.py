"""Checks of the arguments that layers over images and sequences share."""

from typing import Any

from keras._refusals import refuse_options


def require_channels_last(layer: object, data_format: str | None) -> None:
    refuse_options(layer, data_format=data_format not in (None, "channels_last"))


def per_axis(value: Any, rank: int, name: str) -> tuple[int, ...]:
    sizes = (value,) * rank if isinstance(value, int) else tuple(value)
    if len(sizes) != rank or min(sizes) < 1:
        raise ValueError(f"`{name}` must be a positive integer, or {rank} of them, not {value!r}")
    return sizes


def checked_padding(padding: str, *allowed: str) -> str:
    if padding.lower() not in ("valid", "same", *allowed):
        raise ValueError(f"The padding must be 'valid' or 'same', not {padding!r}")
    return padding.lower()
