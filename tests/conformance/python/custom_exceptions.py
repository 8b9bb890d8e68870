# Exception classes, notes and tracebacks
import sys, traceback
class ShapeError(ValueError):
    def __init__(self, want, got):
        super().__init__(f"want {want}, got {got}"); self.want = want
def check(): raise ShapeError((2,), (3,))
try:
    try: check()
    except ShapeError as e:
        e.add_note("in layer 1"); raise KeyError("k")
except LookupError as e:
    print(e, e.__context__, e.__context__.want, e.__context__.__notes__, sys.exc_info()[0])
    print(traceback.format_exc().splitlines()[-1], traceback.format_exception_only(e))
try: check()
except Exception as e: print([f.name for f in traceback.extract_tb(e.__traceback__)][-1], e.args)
def f():
    for i in range(3):
        try: continue
        finally: print("finally", i)
    try: return 1
    finally: return 2
print(f())
try: assert 1 > 2, "nope"
except AssertionError as e: print(repr(e))
for g in (lambda: int("x"), lambda: 1 / 0, lambda: None.x, lambda: undefined, lambda: f(1), lambda: {}["a"], lambda: float([])):
    try: g()
    except Exception as e: print(type(e).__name__, e)
