# Counters in globals, closures, attributes and defaults
calls = 0
def a():
    global calls, made_later
    calls += 1; made_later = calls * 2
def b():
    b.calls = getattr(b, "calls", 0) + 1
def make():
    n = 0
    def bump(by=1):
        def inner():
            nonlocal n; n += by
        inner(); return n
    return bump, lambda: n
class C:
    n = 0
    log = []
    def hit(self): self.n += 1; self.log.append(self.n); __class__.n += 10
bump, peek = make(); c, d = C(), C()
for _ in range(2): a(); b(); bump(3); c.hit()
d.hit()
print(calls, made_later, b.__dict__, peek(), make()[1](), c.n, d.n, C.n, C.log, _)
handlers = {}
for k in "xy":
    def h(): return k
    handlers[k] = h
del k
try: handlers["x"]()
except NameError as e: print(type(e).__name__)
