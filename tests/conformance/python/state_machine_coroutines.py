# A scheduler of generator tasks
from collections import deque
import heapq, itertools
def worker(name, delays):
    for d in delays:
        try: now = yield d
        except KeyboardInterrupt: return f"{name} interrupted"
        print(f"t={now:04.1f} {name}")
    return f"{name} done"
tie = itertools.count(); queue = []
for t in (worker("a", [1, 2.5]), worker("b", [1, 1, 9])): heapq.heappush(queue, (next(t), next(tie), t))
while queue:
    now, _, t = heapq.heappop(queue)
    try: heapq.heappush(queue, (now + (t.throw(KeyboardInterrupt) if now > 10 else t.send(now)), next(tie), t))
    except StopIteration as stop: print(stop.value)
