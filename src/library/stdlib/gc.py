"""The cycle collector."""

from _tracelab import collect_cycles

__lacks__ = """
    DEBUG_COLLECTABLE DEBUG_LEAK DEBUG_SAVEALL DEBUG_STATS DEBUG_UNCOLLECTABLE callbacks disable
    enable freeze garbage get_count get_debug get_freeze_count get_objects get_referents
    get_referrers get_stats get_threshold is_finalized is_tracked isenabled set_debug set_threshold
    unfreeze
"""


def collect(generation: int = 2) -> int:
    """There are no generations: each collection is a full one."""
    if generation not in (0, 1, 2):
        raise ValueError("invalid generation")
    return collect_cycles()
