import collections
import tempfile

import tensorflow as tf

Stats = collections.namedtuple("Stats", ["low", "high"])


class Model(tf.Module):
    def __init__(self):
        self.w = tf.Variable([[1.0, 2.0], [3.0, 4.0]])

    @tf.function(input_signature=[tf.TensorSpec([None, 2], tf.float32, name="features")])
    def predict(self, x):
        return {"scores": x @ self.w}

    @tf.function
    def mix(self, b, a, scale=2):
        return a * scale, b + a

    @tf.function
    def stats(self, batch):
        return Stats(tf.reduce_min(batch["x"]), tf.reduce_max(batch["y"]))


def reloaded(model, **options):
    folder = tempfile.mkdtemp()
    tf.saved_model.save(model, folder, **options)
    return tf.saved_model.load(folder)


model = Model()
loaded = reloaded(model)
infer = loaded.signatures[tf.saved_model.DEFAULT_SERVING_SIGNATURE_DEF_KEY]
print(list(loaded.signatures.keys()), len(loaded.signatures))
print(infer.structured_input_signature, infer.structured_outputs, sep="\n")
print(infer.output_shapes, infer.output_dtypes, [v.shape for v in infer.trainable_variables])
print(infer(features=tf.ones([1, 2])), infer(tf.ones([1, 2])), infer(features=[[1.0, 0.0]]), sep="\n")
print(infer.function_type)

vector = tf.TensorSpec([None])
loaded = reloaded(
    model,
    signatures={
        "mix": model.mix.get_concrete_function(vector, vector),
        "stats": model.stats.get_concrete_function({"x": vector, "y": vector}),
        "predict": model.predict,
    },
)
for key, signature in loaded.signatures.items():
    print(key, sorted(signature.structured_input_signature[1].items()))
    print(sorted(signature.structured_outputs.items()))
one, two = tf.constant([1.0]), tf.constant([2.0, 5.0])
print(sorted(loaded.signatures["mix"](a=one, b=two).items()))
print(loaded.signatures["stats"](batch=one, batch_1=two)["high"])
print(loaded.stats({"x": two, "y": two}), loaded.mix(one, a=one))
print(loaded.mix.concrete_functions[0].structured_outputs)

for call in (
    lambda: loaded.signatures["mix"](one, two),
    lambda: loaded.signatures["mix"](a=one),
    lambda: loaded.signatures["predict"](x=tf.ones([1, 2])),
    lambda: loaded.signatures["predict"](features=tf.ones([1, 2], tf.int32)),
    lambda: loaded.signatures["serving_default"],
):
    try:
        call()
    except Exception as error:
        print(type(error).__name__)

odd = tf.function(lambda x: {"Class/ID": x}, input_signature=[tf.TensorSpec([], name="My-Input")])
signature = reloaded(tf.Module(), signatures=odd).signatures["serving_default"]
print(signature.structured_input_signature, signature.structured_outputs, signature(tf.ones([])))
