# Generators: send, throw, close and yield from
def running_mean():
    total = n = 0
    try:
        while True:
            x = yield total / n if n else None
            if x is None:
                return n
            total += x; n += 1
    finally:
        print("closed after", n)
def outer():
    count = yield from running_mean()
    yield f"{count} items"
g = outer(); next(g)
print(g.send(2), g.send(5), g.send(None))
g = running_mean(); next(g); g.close()
g = outer(); next(g)
try:
    g.throw(ValueError("bad batch"))
except ValueError as e:
    print(repr(e), next(g, "done"))
def batches(items, size):
    batch = []
    for item in items:
        batch.append(item)
        if len(batch) == size:
            yield batch
            batch = []
    if batch: yield batch
print(list(batches(range(7), 3)), type(g).__name__, g.__name__)
for b in running_mean():
    break
print("end")
def bad():
    yield next(iter([]))
try: list(bad())
except RuntimeError as e: print(e, type(e.__cause__))
