# Elementwise functions in both precisions.
import numpy as np

x = np.linspace(-2, 2, 5)
for values in (x, x.astype(np.float32)):
    print(np.exp(values), np.tanh(values), np.sin(values), np.log1p(np.abs(values)))
    print(np.maximum(values, 0), np.sign(values), values**2, 2**values, np.round(values / 3, 2))
print(np.floor([-1.5, 1.5]), np.array([7, -7]) // 2, np.array([7, -7]) % 3, np.isnan([np.nan, 1]))
print(np.exp(1), np.sqrt(2), np.log(np.e), np.power(2, 10), np.pi, np.isclose(0.1 + 0.2, 0.3))
