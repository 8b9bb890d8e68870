# Methods of list, sorting, heaps and bisection
import heapq, bisect, operator
a = [3, 1, 2]; a.insert(-10, 0); a.extend(x for x in (7, 7)); a.remove(7); a += "x"; print(a, a.pop(), a.index(2), a.count(7))
a[1:3] = [9]; del a[::2]; a *= 2; a.reverse(); print(a, a.copy() == a, [1, 2] < [1, 2, 0])
rows = [("b", 2), ("a", 2), ("c", 1)]
print(sorted(rows, key=operator.itemgetter(1), reverse=True), min(rows, key=lambda r: r[::-1]), list(zip(*rows)))
h = [5, 1, 8, 3, 2]; heapq.heapify(h); heapq.heappush(h, 0); print(h, heapq.heappop(h), heapq.nlargest(2, h), list(heapq.merge([1, 4], [2, 3])))
print(bisect.bisect([1, 2, 2, 3], 2), bisect.bisect_left([1, 2, 2, 3], 2))
a.append(a); print(a)
for f in (lambda: [].pop(), lambda: [1][2], lambda: [1].index(5), lambda: sorted([1, "a"]), lambda: [1]["0"], lambda: [1] + (2,)):
    try: f()
    except Exception as e: print(type(e).__name__, e)
