import tensorflow as tf

class Scaler(tf.Module):
    def __init__(self):
        self.factor = tf.Variable(2.0)
        self.unit = "metres"

    @tf.function(input_signature=[tf.TensorSpec([None])])
    def scale(self, x):
        return {"y": x * self.factor + 1}

scaler = Scaler()
print(scaler.scale(tf.ones([2]))["y"].numpy())
tf.saved_model.save(scaler, "scaler", scaler.scale)
scaler.factor.assign(100.0)  # too late to be saved

loaded = tf.saved_model.load("scaler")
print(loaded.scale(tf.ones([2]))["y"].numpy())
print(hasattr(loaded, "unit"))
