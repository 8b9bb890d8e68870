# A match statement on Python values, with a tensor if inside a case.
import tensorflow as tf

@tf.function
def apply(kind, x):
    match kind:
        case "relu":
            y = x if x > 0 else 0.0
        case ("scale", factor):
            y = x * factor
        case _:
            y = x
    return y
for kind in ("relu", ("scale", 3.0), None):
    try:
        print(apply(kind, tf.constant(-2.0)))
    except Exception as e:
        print(type(e).__name__)
