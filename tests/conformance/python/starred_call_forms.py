# What a lone starred argument may be, and when it is iterated
def f(*a, **k):
    return a, k
class T(tuple):
    def __iter__(self):
        return iter([9, 8])
def gen():
    print("iterated")
    yield 1
def kw():
    print("keywords")
    return {"z": 1}
items = [1, 2]
def clear(*a):
    items.clear()
    return a
print(f(*(1, 2)), f(*[3]), f(*"ab"), f(*T((1, 2, 3))), f(*()), f(*{1: 2}), f(*range(2), x=1))
print(f(*gen(), **kw()))
print(f(0, *gen(), **kw()))
print(clear(*items), max(*(1, 5)), "{} {}".format(*(1, 2)))
for bad in (1, None):
    try:
        f(*bad)
    except TypeError:
        print("TypeError")
class A(*(dict,)): pass
print(A.__mro__[1])
