# Generated patterns, JSON texts, wrapped lines and dates
import random, re, json, textwrap, time, datetime
r = random.Random(5)
parts = ["a", "b", ".", "[ab]", "[^a]", r"\w", r"\b", "(a)", "(a|b)", "(b*)", "(?:ab|a)", "(?=b)", "(?<!a)", "^", "$", "|", r"\s"]
for _ in range(120):
    atoms = r.choices(parts, k=r.randint(1, 4))
    pattern = "".join(a + (r.choice(["", "", "*", "+", "?", "*?", "{1,2}", "++"]) if a not in ("|", "^", "$", r"\b") else "") for a in atoms)
    text = "".join(r.choices("aab ", k=r.randint(0, 6)))
    print(pattern, repr(text), re.findall(pattern, text), re.sub(pattern, r"<\g<0>>", text), re.split(pattern, text), re.fullmatch(pattern, text))
for _ in range(60):
    text = "".join(r.choices(["[", "]", "{", "}", '"a"', ":", ",", "1", "-2.5e1", "null", " ", "0"], k=r.randint(1, 4)))
    try: print(json.dumps(json.loads(text), indent=1))
    except json.JSONDecodeError as e: print(text, e.pos)
for _ in range(25):
    text = " ".join(r.choices(["a", "well-known", "graph", "retracing", "x-y", "", "tf.function"], k=7))
    print(textwrap.wrap(text, r.randint(4, 16)), textwrap.shorten(text, r.randint(6, 30)))
for _ in range(15):
    t = r.uniform(0, 4e9)
    print(time.strftime("%c %j %I%p", time.gmtime(t)), datetime.timedelta(seconds=t / 1e3 - 2e6) / 7)
