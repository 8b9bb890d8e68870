# Building a vocabulary from text
import string, json
from collections import Counter
from itertools import chain, islice
corpus = ["The cat sat; the CAT ran!", "A dog, a cat... and THE bird?"]
strip = str.maketrans("", "", string.punctuation)
tokens = [line.translate(strip).lower().split() for line in corpus]
counts = Counter(chain.from_iterable(tokens))
vocab = {"<pad>": 0, **{w: i for i, (w, _) in enumerate(sorted(counts.items(), key=lambda p: (-p[1], p[0])), 1)}}
ids = [[vocab[w] for w in t] for t in tokens]; longest = max(map(len, ids))
print([row + [0] * (longest - len(row)) for row in ids], json.dumps(dict(islice(vocab.items(), 3)), indent=1))
print(Counter(zip(tokens[0], tokens[0][1:])).most_common(1), list(map(str.upper, tokens[0][:2])), sorted(["b", "A"], key=str.lower), +Counter(a=-1, b=2))
