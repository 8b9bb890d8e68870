# Python's random numbers from a seed
import random
random.seed(42)
print(random.random(), random.randint(1, 100), random.uniform(-1, 1), random.choice("abcdef"), random.randrange(0, 100, 5))
items = list(range(10)); random.shuffle(items); print(items, random.sample(items, 3), random.sample(range(1000), 2))
print(random.choices("abc", weights=[5, 1, 1], k=6), round(random.gauss(0, 1), 10), random.getrandbits(70))
r = random.Random(7); state = r.getstate(); a = r.random(); r.setstate(state); print(a == r.random(), round(r.normalvariate(1, 2), 10), round(r.expovariate(2), 10))
