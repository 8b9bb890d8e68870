# np.testing passes quietly and fails with AssertionError.
import numpy as np
import tensorflow as tf

np.testing.assert_allclose(tf.constant([1.0, 2.0]), [1, 2.0000001], rtol=1e-6)
np.testing.assert_array_equal(np.arange(3), [0, 1, 2])
np.testing.assert_almost_equal(0.1 + 0.2, 0.3)
for check in (np.testing.assert_allclose, np.testing.assert_array_equal):
    try:
        check([1.0, 2.0], [1.0, 2.1])
    except AssertionError:
        print("differs")
