# Scopes: classes, comprehensions, globals and late binding
x = "global"
class A:
    x = "class"
    ys = [x for _ in range(1)]
    zs = [c for c in x]
    __secret = 5
    def get(self): return x, self.__secret
print(A.ys, A.zs, A().get(), A._A__secret)
fs = [lambda: i for i in range(3)]; gs = [lambda i=i: i for i in range(3)]
print([f() for f in fs], [g() for g in gs])
def bump():
    try: x += "!"
    except UnboundLocalError as e: print(type(e).__name__)
bump()
def f(a, b=2):
    c = [y := a + 1, y * 2]; del b
    return locals()
print(f(1), "A" in globals(), __name__)
try: 1 / 0
except Exception as err: pass
print("err" in dir(), eval("x * 2"), eval("a + 1", {"a": 4}))
ns = {}; exec("def sq(v):\n    return v * v", ns); print(ns["sq"](3))
