# A timer class that is a context manager and a decorator
import time, contextlib, collections, datetime, timeit
class Timer(contextlib.ContextDecorator):
    totals = collections.defaultdict(list)
    def __init__(self, name): self.name = name
    def __enter__(self): self.start = time.perf_counter_ns(); return self
    def __exit__(self, *exc): self.totals[self.name].append((time.perf_counter_ns() - self.start) / 1e9)
@Timer("work")
def work(n): time.sleep(0.002); return n
with Timer("all") as t: print([work(i) for i in range(3)])
print({k: (len(v), min(v) >= 0.002) for k, v in Timer.totals.items()})
print(str(datetime.timedelta(seconds=int(98765.4))), "%02d:%02d" % divmod(754, 60), datetime.datetime(2024, 2, 28, 23) + datetime.timedelta(hours=2))
timer = timeit.Timer(lambda: work(0)); print(min(timer.repeat(2, 1)) > 0, timeit.default_timer() > 0)
