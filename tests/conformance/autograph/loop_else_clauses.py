# Loops with an else clause, on Python values and on tensors.
import tensorflow as tf

def find(items, wanted):
    result = 0
    for item in items:
        if item == wanted:
            result = 1
            break
    else:
        result = 2
    return result
for items, wanted in (([1, 2], 2), ([1, 2], 3), (tf.constant([1, 2]), 2)):
    try:
        print(tf.function(find)(items, wanted))
    except Exception as e:
        print(type(e).__name__)
