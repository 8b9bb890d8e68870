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
    logspace eye identity tri tril triu diag ix_ meshgrid indices fromfunction ndindex
    ndenumerate""",
    "_shapes": """reshape ravel transpose swapaxes moveaxis expand_dims squeeze atleast_1d atleast_2d
    broadcast_shapes broadcast_to broadcast_arrays flip flipud fliplr rot90 diagonal shares_memory""",
    "_joining": """concatenate stack vstack hstack column_stack append array_split split take
    take_along_axis insert delete repeat tile resize roll pad diff apply_along_axis r_ c_""",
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
    bincount histogram digitize interp""",
    "_products": "matmul tensordot dot inner vdot outer einsum convolve cov corrcoef",
    "_comparing": "isclose allclose array_equal",
    "_printing": "set_printoptions get_printoptions printoptions array2string array_repr",
}
_HOMES = {name: home for home, names in _NAMES.items() for name in names.split()}
_ALIASES = dict(
    pair.split(":")
    for pair in [
        "bool:bool_",
        "int_:int64",
        "intp:int64",
        "long:int64",
        "intc:int32",
        "short:int16",
        "byte:int8",
        "ubyte:uint8",
        "uint:uint64",
        "half:float16",
        "single:float32",
        "double:float64",
        "abs:absolute",
        "mod:remainder",
        "true_divide:divide",
        "pow:power",
        "bitwise_not:invert",
        "asin:arcsin",
        "acos:arccos",
        "atan:arctan",
        "atan2:arctan2",
        "acosh:arccosh",
        "asinh:arcsinh",
        "atanh:arctanh",
        "radians:deg2rad",
        "degrees:rad2deg",
        "around:round",
        "amax:max",
        "amin:min",
        "concat:concatenate",
        "asanyarray:asarray",
        "permute_dims:transpose",
    ]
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


__lacks__ = """ScalarType angle apply_over_axes argpartition array_equiv array_str
asarray_chkfinite asfortranarray asmatrix astype atleast_3d bartlett base_repr
binary_repr bitwise_count bitwise_invert bitwise_left_shift bitwise_right_shift blackman block
bmat broadcast busday_count busday_offset busdaycalendar cdouble char character choose
clongdouble common_type complex128 complex256 complex64 complexfloating compress conj conjugate
copyto core correlate cross csingle ctypeslib cumulative_prod cumulative_sum datetime64
datetime_as_string datetime_data diag_indices diag_indices_from diagflat dsplit dstack dtypes
ediff1d einsum_path emath extract f2py fft fill_diagonal fix flatiter flexible float128
float_power format_float_positional format_float_scientific frexp from_dlpack fromfile
frompyfunc fromregex fromstring gcd genfromtxt geomspace get_include getbufsize geterr
geterrcall gradient hamming hanning heaviside histogram2d histogram_bin_edges histogramdd hsplit
i0 imag index_exp info intersect1d is_busday iscomplex iscomplexobj isdtype isfortran isnat
isneginf isposinf isreal isrealobj iterable kaiser kron lcm ldexp lexsort lib little_endian load
loadtxt logaddexp2 longdouble longlong ma mask_indices matrix matrix_transpose matvec
may_share_memory memmap mgrid min_scalar_type mintypecode modf nanargmax nanargmin nancumprod
nancumsum nanmedian nanpercentile nanprod nanquantile nanstd nanvar nditer nested_iters
nextafter ogrid packbits partition piecewise place poly poly1d polyadd polyder polydiv polyfit
polyint polymul polynomial polysub polyval put put_along_axis putmask ravel_multi_index real
real_if_close rec recarray record require rollaxis roots s_ save savetxt savez savez_compressed
sctypeDict select setbufsize setdiff1d seterr seterrcall setxor1d show_config show_runtime sinc
sort_complex spacing strings test timedelta64 trapezoid tril_indices tril_indices_from
trim_zeros triu_indices triu_indices_from typecodes typename uintc uintp ulong ulonglong union1d
unique_all unique_counts unique_inverse unique_values unpackbits unstack unwrap ushort vander
vecdot vecmat void vsplit"""
