# The generated code of calls, lambdas, comprehensions, with and try.
import tensorflow as tf

def mix(x, *rest, scale=2, **options):
    """Mixes."""
    squares = [v ** 2 for v in rest if v]
    pick = lambda v: v if v > 0 else -v
    with tf.name_scope("mix") as scope:
        try:
            y = pick(x) + sum(squares, **options)
        except (TypeError, ValueError) as error:
            raise RuntimeError(f"bad {x!r:>4}") from error
        finally:
            del squares
    assert y is not None, "no"
    print(scope, *rest)
    return {"y": y * scale, **options}
print(tf.autograph.to_code(mix))
