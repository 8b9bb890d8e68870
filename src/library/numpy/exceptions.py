"""np.exceptions."""

__lacks__ = "ComplexWarning DTypePromotionError RankWarning TooHardError VisibleDeprecationWarning"


class AxisError(ValueError, IndexError):
    pass
