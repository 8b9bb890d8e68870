# Shortest paths and a topological order
import heapq, math
from collections import defaultdict, deque
edges = [("a", "b", 4), ("a", "c", 1), ("c", "b", 2), ("b", "d", 5.5), ("c", "d", 9)]
graph = defaultdict(dict)
for u, v, w in edges: graph[u][v] = w
dist = defaultdict(lambda: math.inf, a=0); todo = [(0, "a")]
while todo:
    d, u = heapq.heappop(todo)
    for v, w in graph[u].items():
        if (new := d + w) < dist[v]: dist[v] = new; heapq.heappush(todo, (new, v))
print(dict(sorted(dist.items(), key=lambda kv: -kv[1])))
degree = {n: sum(n in t for t in graph.values()) for n in graph}
queue = deque(n for n, k in degree.items() if not k); order = []
while queue:
    order.append(n := queue.popleft())
    for m in graph[n]:
        degree[m] -= 1
        if not degree[m]: queue.append(m)
print(*order, sep=" -> ")
try:
    for n in graph: graph[n + "x"]
except RuntimeError as e: print(e)
