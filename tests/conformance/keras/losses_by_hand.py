# Losses take lists and arrays, weights and reductions.
# tolerance: 1e-5
import numpy as np
import tensorflow as tf

losses = tf.keras.losses
y, p = np.array([[0.0, 1.0], [1.0, 0.0]]), np.array([[0.3, 0.7], [0.4, 0.6]])
for loss in (losses.Huber(0.5), losses.KLDivergence(), losses.Hinge(), losses.CosineSimilarity(), losses.BinaryCrossentropy(label_smoothing=0.1)):
    print(loss.name, loss(y, p), loss(y, p, sample_weight=[1, 3]))
print(losses.MeanSquaredError(reduction="none")(y, p), losses.MeanAbsoluteError(reduction=losses.Reduction.SUM)(y, p))
print(losses.mse(y, p), losses.sparse_categorical_crossentropy(np.array([1, 0]), p), losses.binary_crossentropy([0, 1], [0.2, 0.9]))
print(losses.MeanSquaredError()([1.0, 2.0], [1.5, 2.5]), losses.SparseCategoricalCrossentropy()(np.array([1, 0]), p))
