# Picking text apart with re
import re
line = "epoch 12: loss=0.345, val_loss=1.2e-3 (name: dense_1/kernel:0)"
print(re.findall(r"(\w+)=([\d.e-]+)", line), re.sub(r"_\d+", "", line), re.split(r"[,:]\s*", line))
m = re.search(r"epoch (?P<n>\d+)(x)?", line); print(m, m.group("n"), m.groups(), m.span(1), m.groupdict(), m[0])
print(re.match("loss", line), bool(re.fullmatch(r"[a-z]+\d{1,2}", "AB12", re.I)), re.escape("a.b*c"))
p = re.compile(r"\b(\w)(\w*?)s\b"); print(p.sub(lambda m: m[1].upper() + m[2], "cats and dogs"), p.pattern, re.sub(r"(?<!^)(?=[A-Z])", "_", "MyDenseLayer").lower())
print([m.start() for m in re.finditer("a|ss", line)], re.sub(r"(\w+) (\w+)", r"\2 \1", "a b c d", count=1))
