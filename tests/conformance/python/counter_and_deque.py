# Counter, deque, OrderedDict and defaultdict
from collections import Counter, deque, OrderedDict, defaultdict, ChainMap
c = Counter("the cat the hat the bat".split()); c.update(["cat"]); c["zzz"]
print(c, c.most_common(2), c.total(), list(c.elements())[:4], c - Counter(the=5), c & Counter(cat=1))
w = deque(maxlen=3)
for i in range(5): w.append(i)
w.appendleft(9); w.rotate(); print(w, w[0], w[-1], len(w), sum(w), list(reversed(w)), w.popleft(), w == deque([9, 2]))
o = OrderedDict(a=1, b=2, c=3); o.move_to_end("a"); print(o, o.popitem(last=False), o.keys(), o == {"a": 1, "c": 3})
d = defaultdict(list); d["x"].append(1); print(d, dict(d), d.get("q"), d.default_factory)
tree = lambda: defaultdict(tree)
t = tree(); t[1][2] = 3; print(len(t), list(t[1].items()))
m = ChainMap({"a": 1}, {"a": 2, "b": 3}); print(m, m["b"], dict(m), type(c), type(w), type(o), type(d))
