# Timing code with time, timeit and datetime
import time, timeit, datetime
from contextlib import contextmanager
@contextmanager
def timed(label):
    start = time.perf_counter(); yield
    print(label, time.perf_counter() - start >= 0.01)
with timed("sleep"): time.sleep(0.011)
def work(): return sum(range(10))
print(timeit.timeit(work, number=10) > 0, len(timeit.repeat("work()", globals=globals(), number=2, repeat=3)))
print(timeit.timeit("work()", setup="from __main__ import work", number=3) < 5)
start = datetime.datetime.now(); spent = datetime.datetime.now() - start
print(type(spent).__name__, spent.total_seconds() < 5, datetime.timedelta(seconds=3725.5), len(start.strftime("%Y%m%d-%H%M%S")))
print(time.strftime("%H:%M:%S", time.gmtime(3725)))
