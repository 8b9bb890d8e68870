"""Ops that only saved graphs hold, each with the attributes that change its result."""

import itertools

import tensorflow as tf

from .saving import numbers, save_graph, v1

raw = tf.raw_ops


def image_ops(folder):
    """Normalizations, depthwise convolutions, resizing, and moves between space, depth and batch."""
    with tf.Graph().as_default():
        x = v1.placeholder(tf.float32, [None, 4, 4, 4], "x")
        scale, offset, mean = numbers(4), numbers(4), numbers(4)
        statistics = {"scale": scale, "offset": offset, "mean": mean, "variance": abs(mean) + 1}
        kernel = numbers(2, 3, 4, 2)
        blocks = raw.SpaceToBatchND(input=x, block_shape=[2, 3], paddings=[[0, 0], [1, 1]])
        outputs = {
            "norm": raw.FusedBatchNorm(x=x, is_training=False, **statistics).y,
            "lrn": raw.LRN(input=x, depth_radius=1, bias=2, alpha=0.5, beta=0.75),
            "blocks": blocks,
            "unblocked": raw.BatchToSpaceND(
                input=blocks, block_shape=[2, 3], crops=[[1, 0], [2, 1]]
            ),
            "deep": raw.SpaceToDepth(input=x, block_size=2),
            "shallow": raw.DepthToSpace(input=x, block_size=2),
            "pooled": raw.MaxPoolV2(
                input=x, ksize=[1, 2, 3, 1], strides=[1, 2, 1, 1], padding="SAME"
            ),
        }
        for layout, training, factor in [
            ("NHWC", False, 1),
            ("NCHW", True, 1),
            ("NHWC", True, 0.25),
        ]:
            results = raw.FusedBatchNormV3(
                x=x,
                is_training=training,
                data_format=layout,
                exponential_avg_factor=factor,
                **statistics,
            )
            for index in range(5 if training else 1):
                outputs[f"norm_{layout}_{training}_{index}"] = results[index]
        for name, options in {
            "same": {"strides": [1, 2, 2, 1], "padding": "SAME"},
            "valid": {"strides": [1] * 4, "padding": "VALID"},
            "explicit": {
                "strides": [1] * 4,
                "padding": "EXPLICIT",
                "explicit_paddings": [0, 0, 1, 0, 0, 2, 0, 0],
            },
        }.items():
            outputs[f"depthwise_{name}"] = raw.DepthwiseConv2dNative(
                input=x, filter=kernel, **options
            )
        modes = [{}, {"align_corners": True}, {"half_pixel_centers": True}]
        for op, mode in itertools.product(["ResizeBilinear", "ResizeNearestNeighbor"], modes):
            outputs["_".join([op, *mode])] = getattr(raw, op)(
                images=x[..., :2], size=[3, 7], **mode
            )
        save_graph(folder, {"serving_default": ({"x": x}, outputs)})
    return [("serving_default", {"x": numbers(2, 4, 4, 4)})]


def old_ops(folder):
    """Older spellings of ops, and an If on a number."""
    with tf.Graph().as_default():
        x = v1.placeholder(tf.float32, [3, 3], "x")
        branches = [
            tf.function(f).get_concrete_function(tf.TensorSpec([3, 3])) for f in (tf.abs, tf.sin)
        ]
        for branch in branches:
            branch.add_to_graph()
        outputs = {
            "gather": raw.Gather(params=x, indices=[2, 0]),
            "concat": raw.Concat(concat_dim=1, values=[x, -x]),
            "clip": raw.ClipByValue(t=x, clip_value_min=-0.2, clip_value_max=0.3),
            "product": raw.BatchMatMul(x=x[None], y=x[None], adj_y=True),
            "mod": raw.Mod(x=x, y=0.3),
            "stitch": raw.DynamicStitch(
                indices=[[2, 0, 3], [1, 0, 4]], data=[x, raw.Snapshot(input=x) * 2]
            ),
            "reversed": tf.reverse_sequence(x, [2, 0, 3], seq_axis=0, batch_axis=1),
            "if": raw.If(
                cond=x[0, 0],
                input=[x],
                Tout=[tf.float32],
                then_branch=branches[0],
                else_branch=branches[1],
            )[0],
        }
        save_graph(folder, {"serving_default": ({"x": x}, outputs)})
    return [("serving_default", {"x": numbers(3, 3) * keep}) for keep in (1, 0)]


def example_bytes(**features):
    example = tf.train.Example()
    for key, values in features.items():
        kind = {float: "float_list", int: "int64_list", bytes: "bytes_list"}[type(values[0])]
        getattr(example.features.feature[key], kind).value.extend(values)
    return example.SerializeToString(deterministic=True)


def features(folder):
    """Tables that are saved with the variables, hashed and bucketed features, and tf.Example."""
    model = tf.Module()
    model.names = tf.lookup.StaticHashTable(
        tf.lookup.KeyValueTensorInitializer(tf.constant([1, 2], tf.int64), ["one", "two"]), "many"
    )
    model.seen = tf.lookup.experimental.MutableHashTable(tf.string, tf.float32, 0.0)
    model.seen.insert(["a"], [2.5])

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string)])
    def count(words):
        counts = model.seen.lookup(words) + 1
        model.seen.insert(words, counts)
        lengths = tf.cast(tf.strings.length(words), tf.int64)
        return {
            "counts": counts,
            "size": model.seen.size(),
            "names": model.names.lookup(lengths),
            "hashed": tf.strings.to_hash_bucket_fast(words, 2**50 - 27),
            "bucket": raw.Bucketize(input=lengths, boundaries=[1, 4.5, 64]),
        }

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string)])
    def parse(examples):
        parsed = tf.io.parse_example(
            examples,
            {
                "size": tf.io.FixedLenFeature([2], tf.float32),
                "age": tf.io.FixedLenFeature([], tf.int64, default_value=-1),
                "tags": tf.io.VarLenFeature(tf.string),
            },
        )
        return {**parsed, "tags": tf.sparse.to_dense(parsed["tags"], "-")}

    tf.saved_model.save(model, folder, {"count": count, "parse": parse})
    lengths = [0, 1, 2, 3, 4, 7, 8, 16, 17, 32, 33, 64, 65, 128, 129, 200]
    words = ["".join(chr(97 + i * i % 26) for i in range(length)) for length in lengths]
    # Their bytes are all ASCII, as expected.json needs.
    examples = [
        example_bytes(size=[2.0, 3.0], age=[41], tags=[b"x", b"yz"], other=[1]),
        example_bytes(size=[0.5, 8.0]),
    ]
    return [
        ("count", {"words": words}),
        ("count", {"words": ["a", "é"]}),
        ("parse", {"examples": examples}),
    ]


RECIPES = [image_ops, old_ops, features]
