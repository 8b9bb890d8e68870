"""np.testing."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy._keywords import refusing_keywords

__lacks__ = """BLAS_SUPPORTS_FPE HAS_LAPACK64 HAS_REFCOUNT IS_64BIT IS_EDITABLE IS_INSTALLED
IS_MUSL IS_PYPY IS_PYSTON IS_WASM IgnoreException KnownFailureException NOGIL_BUILD NUMPY_ROOT
SkipTest TestCase assert_ assert_approx_equal assert_array_almost_equal_nulp
assert_array_compare assert_array_max_ulp assert_no_gc_cycles assert_no_warnings assert_raises
assert_raises_regex assert_string_equal assert_warns break_cycles build_err_msg
check_support_sve clear_and_catch_warnings decorate_methods extbuild jiffies measure memusage
overrides print_assert_equal run_threaded rundocs runstring suppress_warnings tempdir temppath
test verbose"""


def _check(
    agree: Callable[..., Any],
    actual: Any,
    desired: Any,
    header: str,
    note: str,
    equal_nan: bool = True,
) -> None:
    x, y = np.asarray(actual), np.asarray(desired)
    if x.shape != y.shape and x.ndim and y.ndim:
        problem = f"(shapes {x.shape}, {y.shape} mismatch)"
    else:
        agrees = np.asarray(agree(x, y) | ((x != x) & (y != y) & equal_nan))
        if agrees.all():
            return
        problem = f"Mismatched elements: {np.count_nonzero(~agrees)} / {agrees.size}"
    raise AssertionError(f"\n{header}\n{note}\n{problem}\n ACTUAL: {x!r}\n DESIRED: {y!r}")


@refusing_keywords
def assert_allclose(
    actual: Any,
    desired: Any,
    rtol: float = 1e-07,
    atol: float = 0,
    equal_nan: bool = True,
    err_msg: str = "",
    verbose: bool = True,
) -> None:
    header = f"Not equal to tolerance rtol={rtol:g}, atol={atol:g}"
    _check(lambda x, y: np.isclose(x, y, rtol, atol), actual, desired, header, err_msg, equal_nan)


@refusing_keywords
def assert_array_equal(actual: Any, desired: Any, err_msg: str = "", verbose: bool = True) -> None:
    _check(np.equal, actual, desired, "Arrays are not equal", err_msg)


def assert_array_less(x: Any, y: Any, err_msg: str = "", verbose: bool = True) -> None:
    _check(np.less, x, y, "Arrays are not strictly ordered `x < y`", err_msg)


def assert_array_almost_equal(
    actual: Any, desired: Any, decimal: int = 6, err_msg: str = "", verbose: bool = True
) -> None:
    header = f"Arrays are not almost equal to {decimal} decimals"
    _check(
        lambda x, y: (abs(x - y * 1.0) < 1.5 * 10.0**-decimal) | (x == y),
        actual,
        desired,
        header,
        err_msg,
    )


def assert_almost_equal(
    actual: Any, desired: Any, decimal: int = 7, err_msg: str = "", verbose: bool = True
) -> None:
    assert_array_almost_equal(actual, desired, decimal, err_msg)


@refusing_keywords
def assert_equal(actual: Any, desired: Any, err_msg: str = "", verbose: bool = True) -> None:
    if isinstance(desired, dict):
        if not isinstance(actual, dict) or actual.keys() != desired.keys():
            raise AssertionError(f"The keys differ: {actual!r} and {desired!r}\n{err_msg}")
        assert_equal([actual[key] for key in desired], list(desired.values()), err_msg)
    elif isinstance(actual, (list, tuple)) and isinstance(desired, (list, tuple)):
        assert_array_equal(len(actual), len(desired), err_msg)
        for found, wanted in zip(actual, desired):
            assert_equal(found, wanted, err_msg)
    else:
        assert_array_equal(actual, desired, err_msg)
