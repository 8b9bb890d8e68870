"""The part of seeding that the runtime keeps."""

def restart_random_ops() -> None:
    """Makes each seeded op that runs eagerly draw its first values again."""

def graph_seed() -> int | None:
    """What was set while tracing this graph, or one around it."""

def set_graph_seed(seed: int | None) -> None: ...
def next_op_seed() -> int:
    """Counts the random ops of this graph that have no seed of their own."""
