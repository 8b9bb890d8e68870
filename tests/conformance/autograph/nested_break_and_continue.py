# break and continue in nested graph loops affect the inner loop only.
import tensorflow as tf

@tf.function
def f(m):
    total, rows = 0, 0
    for row in m:
        if row[0] < 0:
            continue
        for v in row:
            if v == 0:
                break
            if v % 2 == 1:
                continue
            total += v
        rows += 1
        if total > 100:
            break
    return total, rows
print(f(tf.constant([[2, 3, 4], [-1, 8, 8], [6, 0, 8], [200, 2, 2], [2, 2, 2]])))
