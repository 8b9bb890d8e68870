# itertools for a grid search
import itertools as it, operator, os
grid = {"lr": [0.1, 0.01], "units": [8, 16]}
print([dict(zip(grid, v)) for v in it.product(*grid.values())])
print(list(it.batched(range(5), 2)), list(it.starmap(pow, [(2, 3)])), list(it.accumulate([1, 2, 3], operator.mul, initial=2)))
a, b = it.tee(iter("xyz")); next(b); print(list(zip(a, b)), list(it.compress("abc", [1, 0, 1])), list(it.dropwhile(lambda v: v < 2, [1, 2, 1])))
print({k: len(list(g)) for k, g in it.groupby("aabccc")}, list(it.combinations_with_replacement("ab", 2)), it.count(2, 3), type(it.chain()).__name__)
os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"; print(os.environ.get("NOPE", "unset"), os.path.join("logs", "run1"), os.path.splitext("a/b.tar.gz"))
