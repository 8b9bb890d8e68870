# Context managers that swallow, translate and restore
import contextlib, threading
state = threading.local()
state.training = False
@contextlib.contextmanager
def training(value=True):
    old, state.training = state.training, value
    try: yield
    except ZeroDivisionError as e: raise ValueError("translated") from e
    finally: state.training = old
class Swallow:
    def __enter__(self): return 1, 2
    def __exit__(self, kind, error, tb): print(kind, error, tb is not None); return True
with Swallow() as (a, b), training():
    print(state.training, a, b); 1 / 0
def early():
    for i in range(3):
        with Swallow():
            if i == 0: continue
            return i
print(early(), state.training)
