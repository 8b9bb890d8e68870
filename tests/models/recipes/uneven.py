"""Text, ragged and sparse tensors, and state that is stored in parts."""

import keras
import numpy as np
import tensorflow as tf
from keras import layers

from .keras_models import export
from .saving import numbers, old_style_graph, save_graph, v1

REPLACEMENTS = [
    (r"[aeiou]+", "_"),
    (r"(\w+)\s(\w+)", r"\2 \1\\"),
    (r"a*", "-"),
    (r"^.|.$", r"<\0>"),
    (r"\b", "|"),
    (r"\Bl{1,2}?", "L"),
    (r"[^\W\d]{2,}|[]ï-]", "#"),
    (r"<.*?>", ""),
    (r"(a|ab)(c|bcd)?(x)?", r"\3\2\1"),
    (r"(?:l|o){3}", "3"),
]


def text_ops(folder):
    """Regular expressions, splitting, and ragged tensors made dense."""
    with tf.Graph().as_default():
        x = v1.placeholder(tf.string, [None], "x")
        outputs = {
            f"replaced_{at}": tf.strings.regex_replace(x, *pair)
            for at, pair in enumerate(REPLACEMENTS)
        }
        words = tf.strings.split(x)
        pairs = words.with_values(tf.stack([tf.strings.length(words.values)] * 2, 1))
        outputs |= {
            "once": tf.strings.regex_replace(x, "l", "", replace_global=False),
            "matches": tf.strings.regex_full_match(x, "a|.*d|"),
            "words": words.to_tensor("?"),
            "cropped": words.to_tensor(shape=[6, 2]),
            "bytes": tf.strings.bytes_split(words[:2]).to_tensor(),
            "pairs": pairs.to_tensor([7, 8]),
            "skipped": tf.sparse.to_dense(v1.string_split(x, "l,")),
            "kept": tf.sparse.to_dense(v1.string_split(x, "l,", skip_empty=False)),
        }
        save_graph(folder, {"serving_default": ({"x": x}, outputs)})
    return [("serving_default", {"x": ["Hello big world", "abcd baa", "", "<b>naïve</b>, 12-]"]})]


def keras_text(folder):
    """TextVectorization, and then convolution and pooling in three dimensions."""
    texts = keras.Input([1], dtype="string", name="texts")
    x = layers.TextVectorization(vocabulary=["hello", "world"], output_sequence_length=5)(texts)
    x = layers.Reshape([5, 4, 3, 2])(layers.Embedding(4, 24)(x))
    x = layers.Conv3D(2, (2, 1, 2), padding="same", dilation_rate=(2, 1, 1))(x)
    x = layers.AveragePooling3D((3, 2, 2), (1, 1, 2), "same")(x)
    x = layers.Conv3D(2, 2, strides=(2, 1, 1))(x)
    export(folder, texts, layers.MaxPooling3D((2, 2, 1))(x))
    return [("serving_default", {"texts": [["Hello, big world!"], [""]]})]


def v1_partitioned(folder):
    """Partitioned embeddings of sparse ids, and tables that have no shared name."""
    with old_style_graph():
        words = v1.placeholder(tf.string, [None, 2, 2], "words")
        counts = tf.lookup.experimental.MutableHashTable(tf.string, tf.int64, 0)
        fixed = tf.raw_ops.HashTableV2(key_dtype=tf.string, value_dtype=tf.int64)
        ids = tf.constant([1, 70, 139], tf.int64)
        fill = tf.raw_ops.InitializeTableV2(table_handle=fixed, keys=["a", "b", "c"], values=ids)
        found = tf.raw_ops.LookupTableFindV2(
            table_handle=fixed, keys=words, default_value=np.int64(0)
        )
        rows = v1.get_variable("rows", [140, 2], partitioner=v1.fixed_size_partitioner(3))
        wide = v1.get_variable("wide", [2, 3], partitioner=v1.fixed_size_partitioner(2, axis=1))
        outputs = {
            combiner: v1.nn.safe_embedding_lookup_sparse(
                rows, tf.sparse.from_dense(found), combiner=combiner
            )
            for combiner in ("sum", "mean", "sqrtn")
        }
        outputs |= {"wide": tf.convert_to_tensor(wide), "counts": counts.lookup(words)}
        setup = counts.insert(["b"], np.int64([5]))
        save_graph(folder, {"serving_default": ({"words": words}, outputs)}, setup, main_op=fill)
    return [("serving_default", {"words": [[["a", "b"], ["", ""]], [["", "c"], ["b", "b"]]]})]


def sharded_state(folder):
    """A variable that is split over shards, a mutable table, and custom gradients."""
    root = tf.Module()
    root.rows = tf.Variable(numbers(20, 4))
    root.ids = tf.lookup.experimental.MutableHashTable(tf.string, tf.int64, 0)
    root.ids.insert(["last"], np.int64([19]))
    halved = tf.custom_gradient(lambda x: (tf.identity(x), lambda upstream: upstream / 2))
    root.halved = tf.function(lambda x: halved(x), input_signature=[tf.TensorSpec([])])
    root.silu = tf.function(lambda x: tf.nn.silu(x), input_signature=[tf.TensorSpec([])])

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string)])
    def serve(words):
        return tf.gather(root.rows, root.ids.lookup(words))

    policy = tf.train.experimental.MaxShardSizePolicy(200)
    options = tf.saved_model.SaveOptions(experimental_sharding_callback=policy)
    tf.saved_model.save(root, folder, serve, options)
    return [("serving_default", {"words": ["first", "last"]})]


RECIPES = [text_ops, keras_text, v1_partitioned, sharded_state]
