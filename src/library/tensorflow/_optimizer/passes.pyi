"""The passes of the program's graph optimizer."""

def pass_names() -> list[str]: ...
def set_pass_enabled(name: str, enabled: bool) -> None:
    """Functions that have run already are optimized again at their next call."""
