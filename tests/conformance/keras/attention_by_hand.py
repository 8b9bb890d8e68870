# A layer with several arguments and a build for each shape.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(12)


class Attend(keras.layers.Layer):
    def build(self, query_shape, values_shape):
        print(query_shape, values_shape)
        self.project = keras.layers.Dense(values_shape[-1], use_bias=False)
        self.norm = keras.layers.LayerNormalization(epsilon=1e-6)

    def call(self, query, values, scale=1.0):
        scores = tf.matmul(self.project(query), values, transpose_b=True) * scale
        return self.norm(tf.nn.softmax(scores) @ values), scores


layer = Attend()
run = tf.function(lambda q, v: layer(q, v, scale=0.5))
print(run(tf.random.normal((1, 2, 3)), tf.random.normal((1, 4, 4))), [w.path for w in layer.weights])
