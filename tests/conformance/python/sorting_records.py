# Sorting, ranking and searching records
from dataclasses import dataclass, field
from operator import attrgetter, methodcaller
import heapq, bisect
@dataclass(order=True, unsafe_hash=True)
class Trial:
    score: float
    name: str = field(compare=False)
    rank: int = field(init=False, default=-1, compare=False)
trials = [Trial(s, n) for n, s in zip("dcbae", (0.7, 0.9, 0.7, 0.1, 0.9))]
trials.sort(key=attrgetter("name")); trials.sort(reverse=True)
for i, t in enumerate(trials): t.rank = i
print([t.name for t in trials], trials[0], len(set(trials)), heapq.nlargest(1, trials)[0].name, trials.index(Trial(0.7, "?")))
scores = [3, 1, 2]; print(sorted(range(3), key=scores.__getitem__), max(enumerate(scores), key=lambda p: p[1]), list(map(methodcaller("zfill", 3), "12")))
best = []
for t in trials: bisect.insort(best, t, key=lambda t: t.score)
print("".join(t.name for t in best), sorted(["layer10", "layer2", "Layer3"], key=lambda s: (s.rstrip("0123456789").casefold(), int(s[5:]))), sorted([(1, None), (0, None)]))
