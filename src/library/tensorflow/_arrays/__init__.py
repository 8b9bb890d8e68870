"""The functions that make, reshape, index and join tensors, and those on strings."""
