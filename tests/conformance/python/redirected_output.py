# Capturing output and stacking context managers
import io, sys, contextlib
buffer = io.StringIO()
with contextlib.redirect_stdout(buffer):
    print("a", 1, sep="-"); sys.stdout.write("b\n")
print(repr(buffer.getvalue()), flush=True)
@contextlib.contextmanager
def scope(name):
    print("in", name)
    try: yield name.upper()
    finally: print("out", name)
with contextlib.ExitStack() as stack, contextlib.suppress(KeyError):
    print([stack.enter_context(scope(n)) for n in "ab"]); {}[1]
with (scope("x") as x, contextlib.nullcontext(3) as y): print(x, y)
@scope("deco")
def f(): print("body")
f(); f()
