"""keras.regularizers: penalties that show in a layer's `losses`."""

from typing import Any

from keras import ops
from keras._refusals import lacking, resolve

__getattr__ = lacking("keras.regularizers")


def get(identifier: Any) -> Any:
    return resolve(identifier, globals())


class Regularizer:
    __lacks__ = "from_config get_config"

    def __call__(self, x: Any) -> Any:
        return 0.0


class L1(Regularizer):
    def __init__(self, l1: float = 0.01) -> None:
        self.l1 = float(l1)

    def __call__(self, x: Any) -> Any:
        return ops.cast(self.l1, x.dtype) * ops.sum(ops.absolute(x))


class L2(Regularizer):
    def __init__(self, l2: float = 0.01) -> None:
        self.l2 = float(l2)

    def __call__(self, x: Any) -> Any:
        return ops.cast(self.l2, x.dtype) * ops.sum(ops.square(x))


class L1L2(Regularizer):
    def __init__(self, l1: float = 0.0, l2: float = 0.0) -> None:
        self.l1, self.l2 = float(l1), float(l2)

    def __call__(self, x: Any) -> Any:
        penalties = (kind(factor)(x) for kind, factor in ((L1, self.l1), (L2, self.l2)) if factor)
        return sum(penalties, ops.convert_to_tensor(0.0, x.dtype))


l1, l2, l1_l2 = L1, L2, L1L2
