# Sets and frozensets
a, b = {5, 1, 33, 17, 9}, set(range(0, 40, 3))
print(a, b, a | b, a & b, a - b, a ^ b)
print(a <= a, a < a, a.isdisjoint([2]), {1, 2}.issubset(range(3)), set(), frozenset(), frozenset([3, 1]))
a |= {100, -4}; a.discard(7); a.remove(5); print(a, a.pop(), a)
print({(1, 2), (0, 1), (5, 5)}, {1.5, 2.0, 2, True, 0.25}, {x * x % 11 for x in range(30)})
d = {frozenset({1, 2}): "pair"}; print(d[frozenset({2, 1})])
print({"a": 1, "b": 2}.keys() & {"b", "z"}, sorted(set("mississippi")))
try: {[1]}
except TypeError as e: print(e)
try: a.remove(12345)
except KeyError as e: print(repr(e))
b.symmetric_difference_update({0, 1}); b.intersection_update(range(20)); print(b)
