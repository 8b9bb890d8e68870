"""Moments without a time zone, and the spans between them."""

import time as _time
from functools import total_ordering
from typing import Any

from _calendar import DAY, day_number, gmtime, strftime

from _tracelab import unsupported

__lacks__ = "MAXYEAR MINYEAR UTC date time timezone tzinfo"

_SECOND = 10**6


@total_ordering
class _Microseconds:
    _count: int

    def _is_like(self, other: Any) -> bool:
        return isinstance(other, timedelta if isinstance(self, timedelta) else datetime)

    def __eq__(self, other: Any) -> Any:  # noqa: PYI032
        return self._count == other._count if self._is_like(other) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return self._count < other._count if self._is_like(other) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._count)

    def _fraction(self) -> str:
        return f".{self._count % _SECOND:06}".removesuffix(".000000")


class timedelta(_Microseconds):
    __lacks__ = "max min resolution"

    def __init__(
        self,
        days: float = 0,
        seconds: float = 0,
        microseconds: float = 0,
        milliseconds: float = 0,
        minutes: float = 0,
        hours: float = 0,
        weeks: float = 0,
    ) -> None:
        amounts = weeks * 7 + days, hours * 60 + minutes, seconds, milliseconds, microseconds
        parts = list(zip(amounts, (DAY * _SECOND, 60 * _SECOND, _SECOND, 1000, 1)))
        self._count = sum([int(amount) * unit for amount, unit in parts])
        self._count += round(sum([(amount - int(amount)) * unit for amount, unit in parts]))
        whole, self.microseconds = divmod(self._count, _SECOND)
        self.days, self.seconds = divmod(whole, DAY)

    def total_seconds(self) -> float:
        return self._count / _SECOND

    def __bool__(self) -> bool:
        return self._count != 0

    def __add__(self, other: Any) -> Any:
        return (
            timedelta(0, 0, self._count + other._count) if self._is_like(other) else NotImplemented
        )

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __neg__(self) -> Any:
        return self * -1

    def __abs__(self) -> Any:
        return max(self, -self)

    def __mul__(self, factor: float) -> Any:
        return timedelta(0, 0, self._count * factor)

    __rmul__ = __mul__

    def __pos__(self) -> Any:
        return self

    def __mod__(self, other: Any) -> Any:
        return self - self // other * other if self._is_like(other) else NotImplemented

    def __divmod__(self, other: Any) -> Any:
        return self // other, self % other

    def __truediv__(self, other: Any) -> Any:
        if self._is_like(other):
            return self._count / other._count
        return timedelta(0, 0, self._count / other)

    def __floordiv__(self, other: Any) -> Any:
        if self._is_like(other):
            return self._count // other._count
        return timedelta(0, 0, self._count // other)

    def __str__(self) -> str:
        days = f"{self.days} day{'s' * (abs(self.days) > 1)}, " * bool(self.days)
        minutes, seconds = divmod(self.seconds, 60)
        return f"{days}{minutes // 60}:{minutes % 60:02}:{seconds:02}{self._fraction()}"

    def __repr__(self) -> str:
        names = [name for name in ("days", "seconds", "microseconds") if getattr(self, name)]
        listed = ", ".join([f"{name}={getattr(self, name)}" for name in names])
        return f"datetime.timedelta({listed or 0})"


def _refuse_zone(zone: Any) -> None:
    if zone is not None:
        unsupported("a time zone")


class datetime(_Microseconds):
    __lacks__ = """
        astimezone combine ctime date dst fold fromisocalendar fromisoformat fromordinal isocalendar
        isoweekday max min replace resolution strptime time timetz toordinal tzinfo tzname
        utcfromtimestamp utcoffset utctimetuple
    """

    def __init__(
        self,
        year: int,
        month: int,
        day: int,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: Any = None,
    ) -> None:
        _refuse_zone(tzinfo)
        self._parts = year, month, day, hour, minute, second
        self.year, self.month, self.day, self.hour, self.minute, self.second = self._parts
        self.microsecond = microsecond
        seconds = day_number(year, month, day) * DAY + hour * 3600 + minute * 60 + second
        self._count = seconds * _SECOND + microsecond
        if self.timetuple()[:6] != self._parts or not 0 < year < 10000:
            raise ValueError("a part of this date or time is out of range")

    @classmethod
    def _at(cls, count: int) -> Any:
        return cls(*gmtime(count // _SECOND)[:6], count % _SECOND)  # type: ignore[call-arg]

    @classmethod
    def fromtimestamp(cls, timestamp: float, tz: Any = None) -> Any:
        _refuse_zone(tz)
        return cls._at(timedelta(0, timestamp)._count)

    @classmethod
    def now(cls, tz: Any = None) -> Any:
        return cls.fromtimestamp(_time.time(), tz)

    today = utcnow = now

    def timestamp(self) -> float:
        return self._count / _SECOND

    def timetuple(self) -> Any:
        return gmtime(self._count // _SECOND)._replace(tm_isdst=-1)

    def weekday(self) -> int:
        return self.timetuple().tm_wday

    def strftime(self, format: str) -> str:
        pieces = [piece.replace("%f", f"{self.microsecond:06}") for piece in format.split("%%")]
        return strftime("%%".join(pieces), self.timetuple())

    def isoformat(self, sep: str = "T", timespec: str = "auto") -> str:
        if timespec not in ("auto", "seconds"):
            unsupported(f"`timespec={timespec!r}`")
        fraction = self._fraction() * (timespec == "auto")
        return f"{self.year:04}-{self.strftime('%m-%d')}{sep}{self.strftime('%T')}{fraction}"

    def __add__(self, span: Any) -> Any:
        return (
            self._at(self._count + span._count) if isinstance(span, timedelta) else NotImplemented
        )

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        return (
            timedelta(0, 0, self._count - other._count) if self._is_like(other) else self + -other
        )

    def __format__(self, format_spec: str) -> str:
        return self.strftime(format_spec) if format_spec else str(self)

    def __str__(self) -> str:
        return self.isoformat(" ")

    def __repr__(self) -> str:
        shown = 7 if self.microsecond else 6 if self.second else 5
        return f"datetime.datetime{(*self._parts, self.microsecond)[:shown]}"
