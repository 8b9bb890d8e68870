# A tokenizer and evaluator with structural matching
from dataclasses import dataclass
import re
@dataclass
class Num: value: float
@dataclass
class Bin: op: str; left: object; right: object
def parse(tokens, level=0):
    if level == 2:
        match tokens:
            case ["(", *rest]:
                node, [_, *rest] = parse(rest); return node, rest
            case [str(t), *rest] if t[0].isdigit(): return Num(float(t)), rest
            case _: raise SyntaxError(f"unexpected {tokens[:1]}")
    left, tokens = parse(tokens, level + 1)
    while tokens and tokens[0] in ("+-", "*/")[level]:
        right, rest = parse(tokens[1:], level + 1)
        left, tokens = Bin(tokens[0], left, right), rest
    return left, tokens
def run(node):
    match node:
        case Num(v): return v
        case Bin("+" | "-" as op, a, b): return run(a) + run(b) * (1 if op == "+" else -1)
        case Bin(op="/", right=Num(0)): return float("nan")
        case Bin(op, a, b): return run(a) * run(b) if op == "*" else run(a) / run(b)
for text in ["2*(3+4.5)-1", "1/0", "2+*"]:
    try:
        tree, _ = parse(re.findall(r"\d+\.?\d*|\S", text)); print(tree, run(tree))
    except SyntaxError as e: print(type(e).__name__, e)
match {"kind": "conv", "size": (3, 3), "pad": 1}:
    case {"kind": "conv", "size": (h, w), **others} if h == w: print(h, others)
