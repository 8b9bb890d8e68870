# Folds made with shard, take, skip and concatenate.
import tensorflow as tf

data = tf.data.Dataset.range(9).map(lambda i: (i, i % 2 == 0))
for fold in range(3):
    held = data.skip(3 * fold).take(3)
    rest = data.take(3 * fold).concatenate(data.skip(3 * fold + 3))
    print([int(i) for i, _ in held], [int(i) for i, _ in rest], len(rest))
print([(int(i), bool(even)) for i, even in data.shard(num_shards=4, index=1)])
