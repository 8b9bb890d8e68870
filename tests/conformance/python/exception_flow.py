# Errors that pass through generators, handlers and cleanup
import sys, contextlib
class TraceError(Exception):
    def __init__(self, op, *, line=None): self.op, self.line = op, line
    def __str__(self): return f"{self.op} at {self.line}"
class Both(TraceError, KeyError): pass
def stages():
    try:
        yield 1; raise Both("Add", line=3)
    finally: print("cleanup", sys.exc_info()[0])
def run():
    try:
        for s in stages(): print("stage", s)
    except (ValueError, KeyError) as e:
        try: int("x")
        except ValueError: pass
        raise
    else: print("never")
try: run()
except TraceError as e: print(e, repr(e), e.args, e.__context__, [c.__name__ for c in type(e).__mro__])
errors = []
for v in ["1", None, "x"]:
    try: int(v)
    except Exception as e: errors.append(type(e))
print(errors, sys.exc_info())
try:
    try: sys.exit(3)
    except Exception: print("never")
except SystemExit as e: print("exit", e.code)
try: raise type(ValueError("a"))("rebuilt").with_traceback(None)
except ValueError as e: print(e)
