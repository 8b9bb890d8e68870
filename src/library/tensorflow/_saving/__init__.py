"""SavedModels, checkpoints and tf.io: a download of its own."""
