// Programs that the tests in Node and in Chromium share.

/** @type {readonly import("tracelab").Build[]} */
export const BUILDS = ["threaded", "single"];

export const ENDLESS_LOOP = `print("before")
while True:
    pass
`;

export const THREE_LENGTHS = `import tensorflow as tf

@tf.function
def double(x):
    return x + x

for n in (1, 2, 3, 3):
    print(double(tf.ones([n])).numpy())
`;

export const GRADIENT = `import tensorflow as tf

w = tf.Variable(3.0)
with tf.GradientTape() as tape:
    square = w * w
print(tape.gradient(square, w).numpy())
`;

/** Defines `both(x, y)`, whose chains of products, "left" and "right", share nothing. */
export const TWO_BRANCHES = `import tensorflow as tf

def branch(value, name):
    for _ in range(8):
        value = tf.tanh(tf.matmul(value, value, name=name))
    return value

@tf.function
def both(x, y):
    return branch(x, "left") + branch(y, "right")

x = tf.fill([128, 128], 0.01)
y = tf.fill([128, 128], 0.02)
`;

/**
 * Whether the two branches of TWO_BRANCHES were ever at work at once, on different threads.
 * @param {readonly import("tracelab").TimelineEvent[]} timeline
 */
export function branchesOverlap(timeline) {
  const lefts = timeline.filter(({ node }) => node.startsWith("left"));
  const rights = timeline.filter(({ node }) => node.startsWith("right"));
  return lefts.some((left) =>
    rights.some(
      (right) => left.thread !== right.thread && left.start < right.end && right.start < left.end,
    ),
  );
}

/** Prints 10 twice, where Python alone would print 10 and 20. */
export const STALE_GLOBAL = `import tensorflow as tf
scale = 1
f = tf.function(lambda x: x * scale)
for scale in (1, 2):
    print(int(f(tf.constant(10))))`;
