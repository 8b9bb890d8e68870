"""np.typing: names for annotations."""

from typing import Any

from numpy._ndarray import ndarray

ArrayLike = DTypeLike = Any
NDArray = ndarray
