"""Calendar time. A program's time zone is UTC."""

from collections import namedtuple
from time import time
from typing import Any

from _tracelab import unsupported

DAY = 86400
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_MONTHS = (
    "January February March April May June July August September October November December"
).split()
_SHORTHANDS = {"F": "%Y-%m-%d", "T": "%H:%M:%S", "X": "%T", "x": "%m/%d/%y", "c": "%a %b %e %T %Y"}

struct_time: Any = namedtuple(  # type: ignore[name-match]
    "struct_time", "tm_year tm_mon tm_mday tm_hour tm_min tm_sec tm_wday tm_yday tm_isdst"
)
struct_time.__name__ = "time.struct_time"


def day_number(year: int, month: int, day: int) -> int:
    """Days since 1970 began. Years are counted from March, so that a leap day comes last."""
    year, month = divmod(year * 12 + month - 3, 12)
    leap_days = year // 4 - year // 100 + year // 400
    return year * 365 + leap_days + (153 * month + 2) // 5 + day - 719469


def gmtime(seconds: float | None = None, /) -> Any:
    days, second = divmod(int((time() if seconds is None else seconds) // 1), DAY)
    year = 1971 + days * 400 // 146097
    while day_number(year, 1, 1) > days:
        year -= 1
    month = sum([day_number(year, month, 1) <= days for month in range(1, 13)])
    day, day_of_year = days - day_number(year, month, 0), days - day_number(year, 1, 0)
    clock = second // 3600, second // 60 % 60, second % 60
    return struct_time(year, month, day, *clock, (days + 3) % 7, day_of_year, 0)


def strftime(format: str, moment: Any = None, /) -> str:
    moment = moment or gmtime()
    year, month, day, hour, minute, second, weekday, day_of_year, _ = moment
    numbers = year % 100, month, day, hour, (hour - 1) % 12 + 1, minute, second
    fields = {code: f"{number:02}" for code, number in zip("ymdHIMS", numbers)}
    fields.update(Y=str(year), e=f"{day:2}", j=f"{day_of_year:03}", p="AM" if hour < 12 else "PM")
    fields.update(A=_DAYS[weekday], a=_DAYS[weekday][:3])
    fields.update(B=_MONTHS[month - 1], b=_MONTHS[month - 1][:3])
    fields["%"] = "%"
    text = ""
    chars = iter(format)
    for char in chars:
        if char != "%":
            text += char
        elif (code := next(chars, "%")) in _SHORTHANDS:
            text += strftime(_SHORTHANDS[code], moment)
        else:
            text += fields.get(code) or unsupported(f"`%{code}` in a time format")
    return text


def asctime(moment: Any = None, /) -> str:
    return strftime("%c", moment)


def ctime(seconds: float | None = None, /) -> str:
    return asctime(gmtime(seconds))


localtime = gmtime
