"""Limits on values and on norms."""

from collections.abc import Sequence
from typing import Any

from tensorflow._core import Tensor, constant, convert_to_tensor, export, exported, op_scope, raw
from tensorflow._math.casting import cast, values_of, with_values
from tensorflow._math.reductions import reduce_sum


@export("clip_by_value")
def clip_by_value(
    t: object, clip_value_min: object, clip_value_max: object, name: str | None = None
) -> Any:
    with op_scope(name, "clip_by_value") as name:
        values = convert_to_tensor(values_of(t), name="t")
        clipped = raw.Maximum(raw.Minimum(values, clip_value_max), clip_value_min, name=name)
        values.shape.assert_is_compatible_with(clipped.shape)
        return with_values(t, clipped)


@export("clip_by_norm")
def clip_by_norm(t: object, clip_norm: Any, axes: object = None, name: str | None = None) -> Any:
    with op_scope(name, "clip_by_norm") as name:
        values = convert_to_tensor(values_of(t), name="t")
        if isinstance(clip_norm, (int, float)):
            clip_norm = max(clip_norm, 0)
        else:
            clip_norm = cast(raw.Maximum(clip_norm, 0), values.dtype)
        squares = reduce_sum(values * values, axes, keepdims=True)
        # The root never sees a 0, where its gradient is infinite.
        positive = squares > 0
        root = raw.Sqrt(raw.Select(positive, squares, exported("ones_like")(squares)))
        length = raw.Select(positive, root, squares)
        scaled = values * clip_norm
        values.shape.assert_is_compatible_with(scaled.shape)
        return with_values(t, raw.Identity(scaled / raw.Maximum(length, clip_norm), name=name))


def _tensors_of(t_list: Sequence[object]) -> list[Tensor | None]:
    if not isinstance(t_list, (list, tuple)):
        raise TypeError(f"t_list must be a list of tensors, not a {type(t_list).__name__}")
    return [
        None if t is None else convert_to_tensor(values_of(t), name=f"t_{i}")
        for i, t in enumerate(t_list)
    ]


@export("linalg.global_norm")
def global_norm(t_list: Sequence[object], name: str | None = None) -> Tensor:
    with op_scope(name, "global_norm"):
        halves = [raw.L2Loss(t) for t in _tensors_of(t_list) if t is not None]
        half = reduce_sum(exported("stack")(halves))
        return raw.Sqrt(half * constant(2.0, half.dtype), name="global_norm")


@export("clip_by_global_norm")
def clip_by_global_norm(
    t_list: Sequence[object], clip_norm: Any, use_norm: Any = None, name: str | None = None
) -> tuple[list[Any], Tensor]:
    norm = global_norm(t_list, name) if use_norm is None else use_norm
    with op_scope(name, "clip_by_global_norm") as scope:
        scale = clip_norm * raw.Minimum(1.0 / norm, constant(1.0, norm.dtype) / clip_norm)
        # An infinite norm makes everything nan.
        scale += norm - norm
        clipped: list[Any] = []
        for i, (t, values) in enumerate(zip(t_list, _tensors_of(t_list))):
            if values is None:
                clipped.append(None)
                continue
            scaled = raw.Identity(values * cast(scale, values.dtype), name=f"{scope}_{i}")
            clipped.append(with_values(t, scaled))
        return clipped, norm
