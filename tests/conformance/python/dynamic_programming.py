# Edit distance and beam search
from functools import lru_cache
import heapq, math
@lru_cache(maxsize=None)
def edit(a, b):
    if not a or not b: return len(a) + len(b)
    return min(edit(a[1:], b) + 1, edit(a, b[1:]) + 1, edit(a[1:], b[1:]) + (a[0] != b[0]))
print(edit("retracing", "tracing rule"), edit.cache_info()); edit.cache_clear(); print(edit.cache_info().currsize)
steps = [{"a": 0.5, "b": 0.4, "c": 0.1}, {"a": 0.1, "b": 0.2, "c": 0.7}] * 2
beams = [("", 0.0)]
for probs in steps:
    beams = heapq.nsmallest(3, ((s + t, c - math.log(p)) for s, c in beams for t, p in probs.items() if not s.endswith(t)), key=lambda b: b[1])
print([(s, round(math.exp(-c), 4)) for s, c in beams])
table = [[1] * (i + 1) for i in range(6)]
for i in range(2, 6): table[i][1:-1] = map(sum, zip(table[i - 1], table[i - 1][1:]))
print(table[-1] == [math.comb(5, k) for k in range(6)], table[3:])
