"""Runs a compiled regular expression by backtracking."""

from typing import Any

# An instruction is (opcode, a, b). Jumps are relative, so pieces of code can be joined and repeated.
CHAR = 0  # Takes a character for which a(character) holds.
FORK = 1  # Jumps by a; if that fails, by b.
MARK = 2  # Stores the position under the key a.
LOOP = 3  # Jumps by b, unless the position is still the one marked a.
PLACE = 4  # Goes to the position a(text, position, marks), or fails if that is None.
LOOK = 5  # Runs the code a, as b = (characters to step back, wanted outcome, whether to advance).
JUMP = 6  # Jumps by a.

type Code = list[tuple[int, Any, Any]]
type Marks = dict[Any, int]


def run(code: Code, text: str, at: int, marks: Marks, accepts: Any = None) -> Marks | None:
    """The marks of the first match from `at` whose end is accepted. Group n has 2n and 2n + 1."""
    choices = [(0, at, marks)]
    while choices:
        step, at, marks = choices.pop()
        while step < len(code):
            op, a, b = code[step]
            if op == CHAR:
                if at >= len(text) or not a(text[at]):
                    break
                at += 1
            elif op == FORK:
                choices.append((step + b, at, marks))
                step += a - 1
            elif op == JUMP:
                step += a - 1
            elif op == MARK:
                marks = marks | ({a: at, "last": b} if b else {a: at})
            elif op == LOOP:
                step += 0 if marks[a] == at else b - 1
            elif op == PLACE:
                if (at := a(text, at, marks)) is None:
                    break
            else:
                back, is_wanted, advances = b
                found = run(a, text, at - back, marks) if at >= back else None
                if (found is not None) != is_wanted:
                    break
                marks = found or marks
                at = marks[1] if advances else at
            step += 1
        else:
            if accepts is None or accepts(at):
                return marks | {1: at}
    return None


def fixed_width(code: Code) -> int | None:
    """How many characters the code takes, if that is always the same."""
    widths = {0: 0}
    for step, (op, a, b) in enumerate(code):
        width = widths[step] + (op == CHAR)
        for jump in (a, b) if op == FORK else (a,) if op == JUMP else (1,):
            if op == LOOP or widths.setdefault(step + jump, width) != width:
                return None
    return widths[len(code)]
