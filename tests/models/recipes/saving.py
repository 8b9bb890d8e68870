import contextlib

import numpy as np
import tensorflow as tf

v1 = tf.compat.v1


def numbers(*shape):
    return np.random.uniform(-1, 1, shape).round(2).astype(np.float32)


@contextlib.contextmanager
def old_style_graph():
    """With reference variables, and Switch and Merge for control flow."""
    v1.disable_control_flow_v2()
    v1.disable_resource_variables()
    try:
        with tf.Graph().as_default():
            yield
    finally:
        v1.enable_control_flow_v2()
        v1.enable_resource_variables()


def save_graph(folder, signatures, setup=(), **options):
    """`signatures` maps each name to its inputs and outputs. The ops of `setup` run first."""
    with v1.Session() as session:
        session.run(v1.global_variables_initializer())
        session.run(setup)
        builder = v1.saved_model.Builder(folder)
        definitions = {
            name: v1.saved_model.build_signature_def(
                *(
                    {key: v1.saved_model.build_tensor_info(t) for key, t in side.items()}
                    for side in sides
                )
            )
            for name, sides in signatures.items()
        }
        builder.add_meta_graph_and_variables(
            session, ["serve"], definitions, strip_default_attrs=True, **options
        )
        builder.save()
