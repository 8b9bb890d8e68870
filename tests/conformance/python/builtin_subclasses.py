# Subclasses of built-in types
class Shape(tuple):
    def __new__(cls, *dims): return super().__new__(cls, dims)
    @property
    def rank(self): return len(self)
class Name(str):
    def shout(self): return self.upper() + "!"
class Celsius(float):
    def __repr__(self): return f"{float(self)}°C"
class Steps(int): pass
class History(list):
    def __getitem__(self, i):
        r = super().__getitem__(i)
        return History(r) if isinstance(i, slice) else r
    def last(self): return self[-1]
class Missing(dict):
    def __missing__(self, k): return f"<{k}>"
s = Shape(2, 3)
print(s, s.rank, type(s + (1,)), Name("a").shout(), type(Name("a") + "b"), {Name("k"): 1}["k"])
print(Celsius(21.5), [Celsius(1)], Celsius(1) + 1, f"{Celsius(2)} {Celsius(2):.2f}", Steps(3) * 2, "ab" * Steps(2), range(Steps(2)), Steps("7"))
print(type(History([1, 2, 3])[1:]).__name__, History([1, 2]).last(), "{a} {b}".format_map(Missing(a=1)), "%(z)s" % Missing())
print(isinstance(True, int), True + True, sorted([Name("b"), "a"]), "-".join([Name("x"), "y"]))
