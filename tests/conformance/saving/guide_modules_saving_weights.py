import os
import tempfile

import tensorflow as tf

os.chdir(tempfile.mkdtemp())


class FlexibleDense(tf.Module):
    def __init__(self, out_features, name=None):
        super().__init__(name=name)
        self.is_built = False
        self.out_features = out_features

    def __call__(self, x):
        if not self.is_built:
            self.w = tf.Variable(tf.random.normal([x.shape[-1], self.out_features]), name="w")
            self.b = tf.Variable(tf.zeros([self.out_features]), name="b")
            self.is_built = True
        return tf.nn.relu(tf.matmul(x, self.w) + self.b)


class Network(tf.Module):
    def __init__(self, name=None):
        super().__init__(name=name)
        self.dense_1 = FlexibleDense(3)
        self.dense_2 = FlexibleDense(2)

    @tf.function
    def __call__(self, x):
        return self.dense_2(self.dense_1(x))


tf.random.set_seed(3)
x = tf.constant([[2.0, 2.0, 2.0]])
model = Network(name="the_model")
expected = model(x)
model(tf.ones([2, 3]))
checkpoint = tf.train.Checkpoint(model=model)
print(checkpoint.write("my_checkpoint"), sorted(os.listdir(".")))
print(tf.train.list_variables("my_checkpoint"))

new_model = Network()
tf.train.Checkpoint(model=new_model).restore("my_checkpoint")
print(tf.reduce_all(new_model(x) == expected).numpy(), len(new_model.variables))

tf.saved_model.save(model, "the_saved_model")
print(model.__call__.experimental_get_tracing_count())
loaded = tf.saved_model.load("the_saved_model")
print(isinstance(loaded, Network), loaded(tf.ones([2, 3])).shape, loaded.dense_1.w.name)
print(loaded.__call__.pretty_printed_concrete_signatures(verbose=False))
try:
    loaded.dense_1(x)
except TypeError as error:
    print(error)
