"""`int.to_bytes` and `int.from_bytes`."""

from collections.abc import Iterable


def _step(byteorder: str) -> int:
    if byteorder not in ("little", "big"):
        raise ValueError("byteorder must be either 'little' or 'big'")
    return 1 if byteorder == "little" else -1


def to_bytes(self: int, length: int = 1, byteorder: str = "big", *, signed: bool = False) -> bytes:
    if length < 0:
        raise ValueError("length argument must be non-negative")
    if self < 0 and not signed:
        raise OverflowError("can't convert negative int to unsigned")
    if self and max(self, ~self).bit_length() + signed > 8 * length:
        raise OverflowError("int too big to convert")
    return bytes([self >> 8 * at & 255 for at in range(length)][:: _step(byteorder)])


def from_bytes(
    cls: type[int], data: Iterable[int], /, byteorder: str = "big", *, signed: bool = False
) -> int:
    digits = bytes(data)[:: -_step(byteorder)]
    number = int(digits.hex() or "0", 16)
    return cls(number - (1 << 8 * len(digits)) * (signed and digits >= b"\x80"))
