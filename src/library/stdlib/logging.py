"""Loggers that write to streams."""

import sys
from functools import partialmethod
from typing import Any

from _tracelab import unsupported, user_stack

__lacks__ = """
    BufferingFormatter FileHandler LoggerAdapter addLevelName captureWarnings getHandlerByName
    getHandlerNames getLevelNamesMapping getLogRecordFactory getLoggerClass lastResort makeLogRecord
    raiseExceptions setLogRecordFactory setLoggerClass shutdown
"""

NOTSET, DEBUG, INFO, WARNING, ERROR, CRITICAL = range(0, 60, 10)
WARN, FATAL = WARNING, CRITICAL
BASIC_FORMAT = "%(levelname)s:%(name)s:%(message)s"
_NAMES = dict(zip(range(0, 60, 10), "NOTSET DEBUG INFO WARNING ERROR CRITICAL".split()))
_LEVELS = {name: level for level, name in _NAMES.items()} | {"WARN": WARN, "FATAL": FATAL}
_disabled_up_to = NOTSET


def getLevelName(level: Any) -> Any:
    return _NAMES.get(level) or _LEVELS.get(level, f"Level {level}")


class LogRecord:
    def __init__(self, name: str, level: int, msg: Any, args: Any, exception: Any) -> None:
        if len(args) == 1 and isinstance(args[0], dict) and args[0]:
            args = args[0]
        self.name, self.msg, self.args, self._exception = name, msg, args, exception
        self.levelno, self.levelname = level, getLevelName(level)
        self.lineno, self.funcName = (user_stack() or [(0, "<module>")])[-1]

    def getMessage(self) -> str:
        return str(self.msg) % self.args if self.args else str(self.msg)


class _Fields(dict):
    def __missing__(self, name: str) -> Any:
        unsupported(f"`{name}` in a logging format")


class Formatter:
    __lacks__ = """
        converter default_msec_format default_time_format formatException formatMessage formatStack
        usesTime
    """

    def __init__(
        self,
        fmt: str | None = None,
        datefmt: str | None = None,
        style: str = "%",
        validate: bool = True,
        *,
        defaults: Any = None,
    ):
        if style == "$" or defaults:
            unsupported("the `$` style of logging formats, or defaults for them")
        self._fmt, self._style, self.datefmt = fmt, style, datefmt

    def format(self, record: LogRecord) -> str:
        text = record.getMessage()
        if self._fmt:
            fields = _Fields(vars(record), message=text)
            if "asctime" in self._fmt:
                fields["asctime"] = self.formatTime(record, self.datefmt)
            text = self._fmt % fields if self._style == "%" else self._fmt.format_map(fields)
        if record._exception is not None:
            from traceback import format_exception

            text += "\n" + "".join(format_exception(record._exception)).removesuffix("\n")
        return text

    def formatTime(self, record: LogRecord, datefmt: str | None = None) -> str:
        import time

        milliseconds = int(time.time() % 1 * 1000)
        return time.strftime(datefmt or f"%Y-%m-%d %H:%M:%S,{milliseconds:03}")


class Filter:
    def __init__(self, name: str = "") -> None:
        self.name = name

    def filter(self, record: LogRecord) -> bool:
        return not self.name or f"{record.name}.".startswith(f"{self.name}.")


class _Gate:
    """What loggers and handlers share: a level and filters."""

    def __init__(self, level: Any = NOTSET) -> None:
        self.filters: list[Any] = []
        self.setLevel(level)

    def setLevel(self, level: Any) -> None:
        if not isinstance(level, int) and level not in _LEVELS:
            raise ValueError(f"Unknown level: {level!r}")
        self.level: int = _LEVELS.get(level, level)

    def addFilter(self, filter: Any) -> None:
        self.filters.append(filter)

    def removeFilter(self, filter: Any) -> None:
        self.filters = [kept for kept in self.filters if kept is not filter]

    def filter(self, record: LogRecord) -> bool:
        return all(getattr(test, "filter", test)(record) for test in self.filters)


class Handler(_Gate):
    __lacks__ = "acquire createLock get_name handleError release set_name"
    formatter: Formatter | None = None

    def setFormatter(self, fmt: Formatter) -> None:
        self.formatter = fmt

    def format(self, record: LogRecord) -> str:
        return (self.formatter or Formatter()).format(record)

    def handle(self, record: LogRecord) -> None:
        if self.filter(record):
            self.emit(record)

    def flush(self) -> None:
        pass

    close = flush

    def emit(self, record: LogRecord) -> None:
        raise NotImplementedError("emit must be implemented by Handler subclasses")


class NullHandler(Handler):
    def emit(self, record: LogRecord) -> None:
        pass


class StreamHandler(Handler):
    __lacks__ = "setStream"
    terminator = "\n"

    def __init__(self, stream: Any = None) -> None:
        super().__init__()
        self.stream = sys.stderr if stream is None else stream

    def emit(self, record: LogRecord) -> None:
        self.stream.write(self.format(record) + self.terminator)


class Logger(_Gate):
    __lacks__ = "callHandlers findCaller getChildren handle makeRecord manager root"

    def __init__(self, name: str, level: Any = NOTSET) -> None:
        super().__init__(level)
        self.name, self.propagate, self.disabled = name, True, False
        self.handlers: list[Handler] = []

    @property
    def parent(self) -> Any:
        name = self.name
        while name := name.rpartition(".")[0]:
            if name in _loggers:
                return _loggers[name]
        return None if self is root else root

    def __repr__(self) -> str:
        kind = "RootLogger" if self is root else type(self).__name__
        return f"<{kind} {self.name} ({getLevelName(self.getEffectiveLevel())})>"

    def getChild(self, suffix: str) -> Any:
        return getLogger(suffix if self is root else f"{self.name}.{suffix}")

    def getEffectiveLevel(self) -> int:
        return self.level or (self.parent.getEffectiveLevel() if self.parent else NOTSET)

    def isEnabledFor(self, level: int) -> bool:
        return not self.disabled and _disabled_up_to < level >= self.getEffectiveLevel()

    def addHandler(self, hdlr: Handler) -> None:
        if hdlr not in self.handlers:
            self.handlers.append(hdlr)

    def removeHandler(self, hdlr: Handler) -> None:
        if hdlr in self.handlers:
            self.handlers.remove(hdlr)

    def _reached_handlers(self) -> list[Handler]:
        passes_on = self.propagate and self.parent
        return self.handlers + (self.parent._reached_handlers() if passes_on else [])

    def hasHandlers(self) -> bool:
        return bool(self._reached_handlers())

    def log(
        self,
        level: int,
        msg: Any,
        *args: Any,
        exc_info: Any = None,
        extra: Any = None,
        stack_info: bool = False,
        stacklevel: int = 1,
    ) -> None:
        if stack_info or stacklevel != 1:
            unsupported("`stack_info` or `stacklevel` in logging")
        if not self.isEnabledFor(level):
            return
        if exc_info and not isinstance(exc_info, BaseException):
            exc_info = (exc_info if isinstance(exc_info, tuple) else sys.exc_info())[1]
        record = LogRecord(self.name, level, msg, args, exc_info or None)
        vars(record).update(extra or {})
        if not self.filter(record):
            return
        handlers = self._reached_handlers()
        if not handlers and level >= WARNING:
            handlers = [StreamHandler()]
        for handler in handlers:
            if level >= handler.level:
                handler.handle(record)

    debug = partialmethod(log, DEBUG)
    info = partialmethod(log, INFO)
    warning = warn = partialmethod(log, WARNING)
    error = partialmethod(log, ERROR)
    exception = partialmethod(log, ERROR, exc_info=True)
    critical = fatal = partialmethod(log, CRITICAL)


root = Logger("root", WARNING)
_loggers = {"root": root}


def getLogger(name: str | None = None) -> Logger:
    if name and name not in _loggers:
        _loggers[name] = Logger(name)
    return _loggers[name or "root"]


def basicConfig(
    *,
    level: Any = None,
    format: str | None = None,
    datefmt: str | None = None,
    style: str = "%",
    stream: Any = None,
    handlers: Any = None,
    force: bool = False,
    **file_options: Any,
) -> None:
    if file_options:
        unsupported("logging to a file")
    if root.handlers and not force:
        return
    root.handlers = [StreamHandler(stream)] if handlers is None else list(handlers)
    formatter = Formatter(format or BASIC_FORMAT, datefmt, style if format else "%")
    for handler in root.handlers:
        handler.formatter = handler.formatter or formatter
    if level is not None:
        root.setLevel(level)


def disable(level: int = CRITICAL) -> None:
    global _disabled_up_to
    _disabled_up_to = level


def _through_root(method: str) -> Any:
    def log(*args: Any, **keywords: Any) -> None:
        basicConfig()
        getattr(root, method)(*args, **keywords)

    return log


log, debug, info, warning, warn, error, exception, critical = map(
    _through_root, "log debug info warning warn error exception critical".split()
)
fatal = critical
