# Mistakes with arrays raise NumPy's types of error.
import numpy as np

attempts = [
    lambda: np.ones(3) + np.ones(2),
    lambda: np.ones(6).reshape(4, 2),
    lambda: bool(np.ones(2)),
    lambda: np.array([[1], [1, 2]]),
    lambda: np.ones((2, 3)) @ np.ones((2, 3)),
    lambda: np.ones(2).sum(axis=1),
    lambda: np.ones(2)[0.5],
    lambda: np.float,
    lambda: {np.ones(1): 1},
    lambda: np.max([]),
]
for attempt in attempts:
    try:
        attempt()
    except Exception as e:
        print(type(e).__name__)
