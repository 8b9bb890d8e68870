# A layer's weights go into einsum, gather and concat.
# tolerance: 1e-5
import keras
import tensorflow as tf

class Mixer(keras.layers.Layer):
    def build(self, shape):
        self.table = self.add_weight(shape=(3, shape[-1]), initializer=keras.initializers.LecunNormal(seed=2))
        self.start = self.add_weight(shape=(1, shape[-1]), initializer="ones")

    def call(self, x):
        rows = tf.concat([self.start, tf.gather(self.table, [2, 0])], axis=0)
        return tf.einsum("bd,kd->bk", x, rows) + tf.reduce_max(tf.transpose(self.table), axis=0) + tf.tensordot(x, self.table, [[1], [1]])


layer = Mixer()
with tf.GradientTape() as tape:
    y = tf.function(layer)(tf.ones((1, 2)))
print(y, [tf.convert_to_tensor(g).numpy() for g in tape.gradient(y, layer.weights)])
