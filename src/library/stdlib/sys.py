"""What a program can ask about the Python that it imitates."""

from typing import Any, NoReturn

import _streams

import _tracelab

__lacks__ = """
    _getframe abiflags activate_stack_trampoline addaudithook api_version audit base_exec_prefix
    base_prefix breakpointhook builtin_module_names call_tracing copyright
    deactivate_stack_trampoline displayhook dont_write_bytecode excepthook exec_prefix executable
    flags float_repr_style get_asyncgen_hooks get_coroutine_origin_tracking_depth
    get_int_max_str_digits getallocatedblocks getdlopenflags getfilesystemencodeerrors
    getfilesystemencoding getprofile getrefcount getsizeof getswitchinterval gettrace
    getunicodeinternedsize hash_info hexversion implementation int_info is_finalizing
    is_stack_trampoline_active meta_path orig_argv path_hooks path_importer_cache platlibdir prefix
    pycache_prefix set_asyncgen_hooks set_coroutine_origin_tracking_depth set_int_max_str_digits
    setdlopenflags setprofile setswitchinterval settrace stdin stdlib_module_names thread_info
    unraisablehook warnoptions
"""

stdout = __stdout__ = _streams.stdout
stderr = __stderr__ = _streams.stderr
modules = _tracelab.modules
argv = [""]
path: list[str] = []
platform = "linux"
version = "3.12.0 (Tracelab)"
byteorder = "little"
maxsize = 2**63 - 1
maxunicode = 0x10FFFF

_RECORDS: dict[str, dict[str, Any]] = {
    "version_info": {"major": 3, "minor": 12, "micro": 0, "releaselevel": "final", "serial": 0},
    "float_info": {
        "max": 1.7976931348623157e308,
        "max_exp": 1024,
        "max_10_exp": 308,
        "min": 2.2250738585072014e-308,
        "min_exp": -1021,
        "min_10_exp": -307,
        "dig": 15,
        "mant_dig": 53,
        "epsilon": 2.220446049250313e-16,
        "radix": 2,
        "rounds": 1,
    },
}


def __getattr__(name: str) -> Any:
    """Makes a record when it is first used, as few programs do."""
    if name not in _RECORDS:
        raise AttributeError(f"module 'sys' has no attribute '{name}'")
    from collections import namedtuple

    record = namedtuple(name, _RECORDS[name])  # type: ignore[misc]
    record.__name__ = f"sys.{name}"
    return globals().setdefault(name, record(**_RECORDS[name]))


def exit(status: object = None, /) -> NoReturn:
    raise SystemExit() if status is None else SystemExit(status)


def exception() -> BaseException | None:
    return _tracelab.handled_exception()


def exc_info() -> tuple[Any, Any, Any]:
    error = exception()
    return (None, None, None) if error is None else (type(error), error, error.__traceback__)


def getrecursionlimit() -> int:
    return _tracelab.recursion_limit()


def setrecursionlimit(limit: int, /) -> None:
    _tracelab.recursion_limit(limit)


def getdefaultencoding() -> str:
    return "utf-8"


def intern(string: str, /) -> str:
    return _interned.setdefault(string, string)


_interned: dict[str, str] = {}
