# tf.case with and without exclusive.
import tensorflow as tf

def grade(x, exclusive):
    return tf.case([(x > 8, lambda: tf.constant("high")), (x > 4, lambda: tf.constant("mid"))], default=lambda: tf.constant("low"), exclusive=exclusive)
for f in (grade, tf.function(grade)):
    for v in (9, 5, 1):
        for exclusive in (False, True):
            try:
                print(v, exclusive, f(tf.constant(v), exclusive).numpy())
            except Exception as e:
                print(v, exclusive, type(e).__name__)
