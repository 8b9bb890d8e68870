"""The diagonals of matrices."""

from typing import Any

from tensorflow._core import Tensor, bool_, export, raw


def _padding_for(x: Any, value: Any) -> Any:
    return bool(value) if getattr(x, "dtype", None) is bool_ else value


@export("linalg.diag")
def diag(
    diagonal: Any,
    name: str | None = "diag",
    k: Any = 0,
    num_rows: Any = -1,
    num_cols: Any = -1,
    padding_value: Any = 0,
    align: str = "RIGHT_LEFT",
) -> Tensor:
    padding = _padding_for(diagonal, padding_value)
    return raw.MatrixDiagV3(diagonal, k, num_rows, num_cols, padding, align=align, name=name)


@export("linalg.diag_part")
def diag_part(
    input: Any,
    name: str | None = "diag_part",
    k: Any = 0,
    padding_value: Any = 0,
    align: str = "RIGHT_LEFT",
) -> Tensor:
    return raw.MatrixDiagPartV3(
        input, k, _padding_for(input, padding_value), align=align, name=name
    )


@export("linalg.set_diag")
def set_diag(
    input: Any, diagonal: Any, name: str | None = "set_diag", k: Any = 0, align: str = "RIGHT_LEFT"
) -> Tensor:
    return raw.MatrixSetDiagV3(input, diagonal, k, align=align, name=name)


@export("linalg.band_part")
def band_part(input: Any, num_lower: Any, num_upper: Any, name: str | None = None) -> Tensor:
    return raw.MatrixBandPart(input, num_lower, num_upper, name=name)
