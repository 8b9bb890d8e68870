"""The members of tf.TensorShape that need no speed."""

from collections.abc import Sequence
from typing import Any

from _tracelab import unsupported
from tensorflow._core import TensorShape, export, extend


@extend
class _ShapeMembers(TensorShape):
    def __repr__(self) -> str:
        return f"TensorShape({self.as_list() if self else None})"

    @property
    def dims(self) -> None:
        if self:
            unsupported("`TensorShape.dims`", "Use `shape.as_list()` or `shape[i]`.")

    def num_elements(self) -> int | None:
        if not self.is_fully_defined():
            return None
        count = 1
        for size in self:
            count *= size
        return count

    def concatenate(self, other: object) -> TensorShape:
        tail = TensorShape(other)
        return TensorShape([*self, *tail] if self and tail else None)

    __add__ = concatenate

    def __radd__(self, other: object) -> TensorShape:
        return TensorShape(other).concatenate(self)

    def most_specific_common_supertype(self, others: Sequence[object]) -> TensorShape | None:
        common: TensorShape = self
        for other in others:
            if not isinstance(other, TensorShape):
                return None
            common = common.most_specific_compatible_shape(other)
        return common

    def with_rank(self, rank: int) -> TensorShape:
        self.assert_has_rank(rank)
        return self if self else TensorShape([None] * rank)

    def with_rank_at_least(self, rank: int) -> TensorShape:
        _require(not self or len(self) >= rank, self, f"have rank {rank} or more")
        return self

    def with_rank_at_most(self, rank: int) -> TensorShape:
        _require(not self or len(self) <= rank, self, f"have rank {rank} or less")
        return self

    def assert_has_rank(self, rank: int) -> None:
        _require(self.rank in (None, rank), self, f"have rank {rank}")

    def assert_same_rank(self, other: object) -> None:
        if (rank := TensorShape(other).rank) is not None:
            self.assert_has_rank(rank)

    def assert_is_compatible_with(self, other: object) -> None:
        self.merge_with(other)

    def assert_is_fully_defined(self) -> None:
        _require(self.is_fully_defined(), self, "be fully defined")

    def __deepcopy__(self, memo: Any = None) -> TensorShape:
        return TensorShape(self)

    __copy__ = __deepcopy__


def _require(holds: bool, shape: TensorShape, demand: str) -> None:
    if not holds:
        raise ValueError(f"The shape {shape} must {demand}")


export("TensorShape")(TensorShape)
