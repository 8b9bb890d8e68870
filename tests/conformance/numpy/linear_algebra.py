# Products and small systems.
import numpy as np

a = np.array([[2.0, 1.0], [1.0, 3.0]])
v = np.array([1, 2])
print(a @ v, np.dot(a, a), v.dot(v), np.outer(v, v), np.einsum("ij,j->i", a, v), np.trace(a))
print(np.linalg.solve(a, v), np.linalg.inv(a), np.round(np.linalg.det(a), 6), np.diag(v), np.triu(a))
print(np.linalg.matrix_power(np.array([[1, 1], [1, 0]]), 10), a.T @ np.ones((2, 1)))
