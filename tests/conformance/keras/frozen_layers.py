# A frozen layer leaves the trainable variables.
import tensorflow as tf

model = tf.keras.Sequential(name="tiny")
model.add(tf.keras.layers.Dense(4, input_shape=(3,), name="base"))
model.add(tf.keras.layers.Activation("relu"))
model.add(tf.keras.layers.Dense(1, name="head"))
model.get_layer("base").trainable = False
print([v.path for v in model.trainable_variables], [v.shape for v in model.non_trainable_variables])
model.summary()
features = tf.keras.Model(model.inputs, model.layers[1].output)
print(features.output_shape, features.name, features(tf.zeros((1, 3))))
