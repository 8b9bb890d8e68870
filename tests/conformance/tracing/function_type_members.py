# What a FunctionType and its parameters tell.
import tensorflow as tf


@tf.function
def f(x, scale=2.0, *rest, flag=False, **options):
  return {"y": x * scale}


print(f.function_type)
print(repr(f.function_type))
c = f.get_concrete_function(tf.TensorSpec([3]), 3.0, flag=True, tag="a")
t = c.function_type
print(list(t.parameters))
for p in t.parameters.values():
  print(p.name, p.kind, p.optional, p.type_constraint)
print(t.output)
print(t.flat_inputs, t.flat_outputs)
print(len(t.captures))
print(c.pretty_printed_signature(verbose=False))
