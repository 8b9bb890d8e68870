# Metrics from lists of labels
from collections import Counter
from itertools import product
truth, guess = "aabbbcca", "abbbcccb"
labels = sorted(set(truth) | set(guess)); cells = Counter(zip(truth, guess))
print("   " + "".join(f"{l:>3}" for l in labels))
for t in labels: print(f"{t:>3}", *(f"{cells[t, g]:2d}" for g in labels))
def ratio(a, b):
    try: return a / b
    except ZeroDivisionError: return float("nan")
for l in labels + ["d"]:
    p, r = (ratio(cells[l, l], seq.count(l)) for seq in (guess, truth))
    print("{}: precision={:.3f} recall={:.1%} f1={f:.4}".format(l, p, r, f=ratio(2 * p * r, p + r)))
print(sum(cells[k] for k in product(labels, repeat=2)) == len(truth), sum(map(str.__eq__, truth, guess)) / len(truth))
