# A model runs inside tf.map_fn and Dataset.map.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(7)
model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(2, "gelu"), keras.layers.LayerNormalization()])
rows = tf.constant([[1.0, 0.0], [0.5, -2.0]])
print(tf.function(lambda x: tf.map_fn(lambda row: model(row[None])[0], x))(rows))
for batch in tf.data.Dataset.from_tensor_slices(rows).batch(1).map(model):
    print(batch.numpy())
