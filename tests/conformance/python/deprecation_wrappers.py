# Wrappers that check and rename arguments
import functools, warnings, inspect, typing
def renamed(**names):
    def deco(f):
        @functools.wraps(f)
        def g(*a, **k):
            for old in names.keys() & k.keys():
                warnings.warn(f"{old} is now {names[old]}", FutureWarning, 2); k[names[old]] = k.pop(old)
            return f(*a, **k)
        return g
    return deco
def checked(f):
    hints, sig = typing.get_type_hints(f), inspect.signature(f)
    @functools.wraps(f)
    def g(*a, **k):
        for n, v in sig.bind(*a, **k).arguments.items():
            want = hints.get(n, object); kinds = typing.get_args(want) if typing.get_origin(want) is typing.Union else typing.get_origin(want) or want
            if not isinstance(v, kinds): raise TypeError(f"{n}: {want}")
        return f(*a, **k)
    return g
@renamed(dim="axis")
@checked
def total(xs: typing.List[int], axis: typing.Optional[int] = None): return sum(xs), axis
with warnings.catch_warnings(record=True) as w:
    warnings.simplefilter("always"); print(total([1, 2], dim=0), w[0].message, issubclass(w[0].category, Warning))
for args in [((1,),), ([1], "x")]:
    try: total(*args)
    except TypeError as e: print(e)
print(inspect.signature(total), total.__wrapped__.__wrapped__.__defaults__)
