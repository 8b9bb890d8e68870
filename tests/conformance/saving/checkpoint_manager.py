import os
import tempfile

import tensorflow as tf

os.chdir(tempfile.mkdtemp())


def train(steps):
    weight, step = tf.Variable(1.0), tf.Variable(0)
    checkpoint = tf.train.Checkpoint(step=step, weight=weight)
    manager = tf.train.CheckpointManager(checkpoint, "./tf_ckpts", max_to_keep=3)
    checkpoint.restore(manager.latest_checkpoint)
    print("from", manager.latest_checkpoint or "scratch", manager.checkpoints)
    for _ in range(steps):
        weight.assign(weight * 1.5)
        if int(step.assign_add(1)) % 2 == 0:
            print("saved", int(step), manager.save(), weight.numpy())
    return manager


train(5)
manager = train(6)
print(manager.checkpoints, manager.directory, sorted(os.listdir("tf_ckpts")))
state = tf.train.get_checkpoint_state("tf_ckpts")
print(state.model_checkpoint_path, list(state.all_model_checkpoint_paths))
print(len(state.all_model_checkpoint_timestamps), tf.train.latest_checkpoint("nowhere"))
print(manager.save(checkpoint_number=100), manager.save(tf.Variable(7)))

step = tf.Variable(0)
spaced = tf.train.CheckpointManager(
    tf.train.Checkpoint(step=step),
    "größe",
    max_to_keep=None,
    checkpoint_name="modèle",
    step_counter=step,
    checkpoint_interval=3,
    init_fn=lambda: print("initializing"),
)
print(spaced.restore_or_initialize())
for _ in range(5):
    print(spaced.save(), end=" ")
    step.assign_add(1)
print(spaced.save(check_interval=False), spaced.save(check_interval=False))
step.assign(0)
print(spaced.restore_or_initialize(), int(step), tf.train.latest_checkpoint("größe"))
