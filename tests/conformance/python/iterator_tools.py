# Iterators that are consumed, zipped and sliced
data = iter(range(10))
print(list(zip(*[data] * 3)), list(data), list(iter([3, 2, 0, 1].pop, 2)))
e = enumerate("abc", start=1); print(next(e), dict(e), list(map(lambda a, b: a * b, "ab", [2, 3])), list(filter(None, [0, 1, "", "x"])))
r = range(10, 0, -3); print(r, r[1:], r[::-1], len(r), 4 in r, r.index(4), list(reversed(r)), r == range(10, -1, -3), slice(1, None, 2).indices(6))
try: list(zip([1], [1, 2], strict=True))
except ValueError as e: print(type(e).__name__)
class Countdown:
    def __getitem__(self, i):
        if i > 2: raise IndexError
        return 3 - i
print(list(Countdown()), 2 in Countdown(), sum([[1], [2]], []), min([], default=None), max("a", "bb", "cc", key=len))
d = {"a": 1, "b": 2}; view = d.values(); d["c"] = 3; print(view, list(reversed(d.items())), next(iter(d)), sorted(d, key=d.get, reverse=True))
class Index:
    def __getitem__(self, k): return k
print(Index()[1:2, ..., None, ::-1], Index()[*(1, 2), 3])
