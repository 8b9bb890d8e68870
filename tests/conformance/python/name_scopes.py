# Unique names with a stack of scopes
import contextlib, collections, itertools, re
_stack, _used = [], collections.defaultdict(itertools.count)
@contextlib.contextmanager
def scope(name):
    if not re.match(r"^[A-Za-z0-9.][\w.\-/]*$", name): raise ValueError(f"{name!r} is not a valid scope name")
    _stack.append(unique(name).rpartition("/")[-1])
    try: yield "/".join(_stack) + "/"
    finally: _stack.pop()
def unique(name):
    full = "/".join([*_stack, name]); n = next(_used[full])
    return f"{full}_{n}" if n else full
for _ in range(2):
    with scope("dense") as s, scope("inner"): print(s, unique("add"), unique("add"))
try:
    with scope("bad name"): pass
except ValueError as e: print(e, _stack)
snake = lambda s: re.sub("([a-z0-9])([A-Z])", r"\1_\2", re.sub("(.)([A-Z][a-z]+)", r"\1_\2", s)).lower()
print([snake(s) for s in ("Conv2D", "LSTMCell", "BatchNormalization")])
