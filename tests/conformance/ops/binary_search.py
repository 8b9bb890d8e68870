# A binary search that indexes a tensor in a while loop.
import tensorflow as tf

@tf.function
def find(values, wanted):
    low, high = 0, len(values)
    while low < tf.convert_to_tensor(high):
        middle = (low + high) // 2
        if values[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low, values[low:][:2]


values = tf.range(0, 50, 7)
print(find(values, 22), find(values, 99))
