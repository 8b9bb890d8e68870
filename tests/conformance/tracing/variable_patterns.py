# Ways of creating variables that work, and ways that fail.
import tensorflow as tf


def attempt(f, *calls):
  for args in calls:
    try:
      print(f(*args))
    except Exception as e:
      print(type(e).__name__)
  print("traces:", f.experimental_get_tracing_count())


cache = {}


@tf.function
def by_key(key):
  if key not in cache:
    cache[key] = tf.Variable(1.0)
  return cache[key].assign_add(1.0)


attempt(by_key, ["a"], ["a"], ["b"], ["a"])
box = []


@tf.function
def in_branch(x):
  if x > 0:
    if not box:
      box.append(tf.Variable(5))
    x += box[0]
  return x


attempt(in_branch, [tf.constant(1)], [tf.constant(-1)])
seeded = []


@tf.function
def from_random():
  if not seeded:
    seeded.append(tf.Variable(tf.random.stateless_uniform([2], [1, 2])))
    seeded.append(tf.Variable(lambda: tf.zeros([2]) + 1))
  return seeded[0] + seeded[1]


attempt(from_random, [], [])


@tf.function
def scoped():
  with tf.init_scope():
    v = tf.Variable(1.0)
  return v + 1


attempt(scoped, [])
