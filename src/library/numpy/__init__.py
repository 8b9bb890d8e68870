"""NumPy 2. Each file is imported when one of its names is first used."""

from typing import Any

from numpy._keywords import refusing_keywords

__version__ = "2.5.4"

e = 2.718281828459045
pi = 3.141592653589793
euler_gamma = 0.5772156649015329
inf = float("inf")
nan = float("nan")
newaxis = None

_NAMES = {
    "_types": """dtype generic number integer signedinteger unsignedinteger inexact floating bool_ True_
    False_ int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64 object_ str_ bytes_""",
    "_ndarray": "ndarray",
    "_promotion": "promote_types result_type can_cast issubdtype iinfo finfo",
    "_conversion": "array asarray ascontiguousarray copy fromiter frombuffer isscalar shape ndim size",
    "_creation": """full zeros ones empty zeros_like ones_like empty_like full_like arange linspace
    logspace eye identity tri tril triu diag ix_ meshgrid ndindex ndenumerate""",
    "_shapes": """reshape ravel transpose swapaxes moveaxis expand_dims squeeze atleast_1d atleast_2d
    broadcast_shapes broadcast_to broadcast_arrays flip flipud fliplr rot90 diagonal shares_memory""",
    "_joining": """concatenate stack vstack hstack column_stack append array_split split take
    take_along_axis delete repeat tile resize roll pad diff apply_along_axis""",
    "_ufunc": "ufunc",
    "_elementwise": """add subtract multiply divide floor_divide remainder fmod power maximum minimum
    bitwise_and bitwise_or bitwise_xor invert left_shift right_shift logical_and logical_or
    logical_xor logical_not equal not_equal less less_equal greater greater_equal negative positive
    absolute sign floor ceil trunc exp exp2 expm1 log log2 log10 log1p sqrt cbrt sin cos tan arcsin
    arccos arctan sinh cosh tanh arcsinh arccosh arctanh rint arctan2 hypot copysign square
    reciprocal fabs deg2rad rad2deg isnan isinf isfinite signbit fmax fmin logaddexp divmod where
    clip round nan_to_num vectorize errstate""",
    "_reductions": """sum prod max min all any ptp count_nonzero cumsum cumprod trace mean var std
    average nansum nanmean nanmax nanmin argmax argmin median quantile percentile""",
    "_sorting": """argsort sort flatnonzero unravel_index nonzero argwhere searchsorted unique isin
    bincount histogram""",
    "_products": "matmul tensordot dot inner vdot outer einsum",
    "_comparing": "isclose allclose array_equal",
    "_printing": "set_printoptions get_printoptions printoptions array2string array_repr",
}
_HOMES = {name: home for home, names in _NAMES.items() for name in names.split()}
_ALIASES = dict(
    pair.split(":")
    for pair in """bool:bool_ int_:int64 intp:int64 long:int64 intc:int32 short:int16 byte:int8
    ubyte:uint8 uint:uint64 half:float16 single:float32 double:float64 abs:absolute mod:remainder
    true_divide:divide pow:power bitwise_not:invert asin:arcsin acos:arccos atan:arctan atan2:arctan2
    radians:deg2rad degrees:rad2deg around:round amax:max amin:min concat:concatenate
    asanyarray:asarray permute_dims:transpose""".split()
)


def __getattr__(name: str) -> Any:
    import numpy

    if name in _ALIASES:
        value = getattr(numpy, _ALIASES[name])
    elif name in _HOMES:
        value = getattr(getattr(numpy, _HOMES[name]), name)
        if type(value) is type(refusing_keywords):
            value = refusing_keywords(value)
    else:
        raise AttributeError(f"module 'numpy' has no attribute {name!r}")
    globals()[name] = value
    return value


__lacks__ = ""
