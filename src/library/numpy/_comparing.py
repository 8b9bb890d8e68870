"""Whether arrays agree."""

from typing import Any

import numpy as np
from numpy._conversion import asarray
from numpy._ufunc import weak_or_array


def isclose(
    a: Any, b: Any, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False
) -> Any:
    x, y = weak_or_array(a), weak_or_array(b) * 1.0
    close = ((abs(x - y) <= atol + rtol * abs(y)) & np.isfinite(y)) | (x == y)
    return close | ((x != x) & (y != y)) if equal_nan else close


def allclose(
    a: Any, b: Any, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False
) -> bool:
    return bool(np.all(isclose(a, b, rtol, atol, equal_nan)))


def array_equal(a1: Any, a2: Any, equal_nan: bool = False) -> bool:
    try:
        x, y = asarray(a1), asarray(a2)
    except (TypeError, ValueError, NotImplementedError):
        # NumPy calls unequal whatever it cannot convert, a symbolic tensor too.
        return False
    return x.shape == y.shape and bool(np.all((x == y) | ((x != x) & (y != y) & equal_nan)))
