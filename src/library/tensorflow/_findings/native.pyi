"""How AutoGraph tells the report what became of each `if` and loop."""

def op_count() -> int:
    """The size of the graph that is being built."""

def add_statement(
    keyword: str, ops_before: int, python_runs: int | None = None, is_over_data: bool = False
) -> None:
    """Without `python_runs`, it became part of the graph. A loop over layers is not over data."""
