# A small network written in NumPy alone.
import numpy as np

rng = np.random.RandomState(3)
x, labels = rng.randn(8, 4), rng.randint(0, 3, 8)
w = np.zeros((4, 3))
for step in range(20):
    scores = x @ w
    p = np.exp(scores - scores.max(axis=1, keepdims=True))
    p /= p.sum(axis=1, keepdims=True)
    loss = -np.log(p[np.arange(len(x)), labels]).mean()
    p[range(8), labels] -= 1
    w -= 0.5 * x.T.dot(p) / len(x)
print(f"{loss:.6f}", (np.argmax(x @ w, 1) == labels).mean(), w.round(3))
