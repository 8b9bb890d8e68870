# Keys of mixed types, hashing and order
d = {1: "int", 1.0: "float", True: "bool", (1, (2, 3)): "tuple", None: 0}
print(d, hash((1, 2)) == hash((1.0, 2.0)), hash(-1), hash(2**61), hash(0.5))
class Key:
    def __init__(self, v): self.v = v
    def __hash__(self): return hash(self.v) % 2
    def __eq__(self, o): return isinstance(o, Key) and self.v == o.v
    def __repr__(self): return f"K{self.v}"
m = {Key(i): i for i in range(4)}; del m[Key(1)]; m[Key(1)] = "again"; print(m, m.popitem(), Key(2) != Key(2))
shared = dict.fromkeys("ab", []); shared["a"].append(1); print(shared, dict(zip("xy", range(2)), z=2), dict([("a", 1)]) == {"a": 1.0})
a = {"x": 1, "y": 2}; a |= [("x", 5)]; print(a, a.items() - {("y", 2)}, {v: k for k, v in a.items()}, a.keys() == {"x", "y"})
a["self"] = a; print(a)
