# A scalar autograd engine in plain Python
import math
class Value:
    def __init__(self, data, parents=(), op=""):
        self.data, self.grad, self._parents, self._op, self._back = data, 0.0, parents, op, lambda: None
    def __add__(self, other):
        other = other if isinstance(other, Value) else Value(other)
        out = Value(self.data + other.data, (self, other), "+")
        def back(): self.grad += out.grad; other.grad += out.grad
        out._back = back
        return out
    def __mul__(self, other):
        other = other if isinstance(other, Value) else Value(other)
        out = Value(self.data * other.data, (self, other), "*")
        def back(): self.grad += other.data * out.grad; other.grad += self.data * out.grad
        out._back = back
        return out
    def __pow__(self, k):
        out = Value(self.data**k, (self,), f"**{k}")
        def back(): self.grad += k * self.data ** (k - 1) * out.grad
        out._back = back
        return out
    def tanh(self):
        t = math.tanh(self.data); out = Value(t, (self,), "tanh")
        def back(): self.grad += (1 - t * t) * out.grad
        out._back = back
        return out
    __radd__, __rmul__ = __add__, __mul__
    def __sub__(self, o): return self + o * -1
    def backward(self):
        order, seen = [], set()
        def visit(v):
            if v not in seen:
                seen.add(v); [visit(p) for p in v._parents]; order.append(v)
        visit(self); self.grad = 1.0
        for v in reversed(order): v._back()
w, b = Value(0.3), Value(-0.1)
for step in range(1, 31):
    loss = sum(((w * x + b).tanh() - y) ** 2 for x, y in [(1, 0.8), (-1, -0.6)])
    w.grad = b.grad = 0; loss.backward()
    w.data -= 0.1 * w.grad; b.data -= 0.1 * b.grad
    if step % 10 == 0: print(f"{step=:>3} {loss.data=:.6e} {w.data:+.5f}")
