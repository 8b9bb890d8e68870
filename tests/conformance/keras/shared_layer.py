# One layer serves two inputs.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(5)
embed = keras.layers.Embedding(input_dim=6, output_dim=3, name="shared")
left, right = keras.Input((None,), dtype="int32"), keras.Input((None,), dtype="int32")
pool = keras.layers.GlobalAveragePooling1D()
distance = keras.layers.Subtract()([pool(embed(left)), pool(embed(right))])
model = keras.Model([left, right], keras.layers.Dense(1, activation="sigmoid")(distance))
model.summary()
score = tf.function(model, reduce_retracing=True)
for length in (2, 3, 4):
    print(score([tf.range(length)[None], tf.ones((1, length), tf.int32)]).numpy())
print(score.experimental_get_tracing_count(), len(model.weights))
