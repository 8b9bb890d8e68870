# An optimizer of one's own defines build and update_step.
# tolerance: 1e-5
import keras
import tensorflow as tf

class SignDescent(keras.optimizers.Optimizer):
    def __init__(self, learning_rate=0.1, **kwargs):
        super().__init__(learning_rate=learning_rate, **kwargs)

    def build(self, variables):
        super().build(variables)
        self.seen = [self.add_variable_from_reference(v, "seen") for v in variables]

    def update_step(self, gradient, variable, learning_rate):
        seen = self.seen[self._get_variable_index(variable)]
        self.assign_add(seen, gradient)
        self.assign_sub(variable, learning_rate * tf.sign(seen))


w = keras.Variable([1.0, -2.0], name="w")
optimizer = SignDescent()


@tf.function
def step():
    with tf.GradientTape() as tape:
        loss = keras.ops.sum(w**2)
    optimizer.apply(tape.gradient(loss, [w]), [w])


step()
step()
print(w, optimizer.variables)
