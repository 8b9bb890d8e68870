# Laying out a model summary
import textwrap
layers = [("conv2d (Conv2D)", (None, 26, 26, 32), 320), ("flatten (Flatten)", (None, 21632), 0), ("dense (Dense)", (None, 10), 216330)]
head = ("Layer (type)", "Output Shape", "Param #")
widths = [max(len(str(r[i])) for r in [head, *layers]) + 2 for i in range(3)]
line = lambda r: "│".join(str(v).center(w) if r is head else "{:{}{}}".format(str(v), "<>"[isinstance(v, int)], w) for v, w in zip(r, widths))
print(line(head), "┼".join("─" * w for w in widths), *map(line, layers), sep="\n")
size = 4 * sum(n for *_, n in layers)
for unit in "B KB MB".split():
    if size < 1024: break
    size /= 1024
print(textwrap.indent(textwrap.dedent(f"""\
    Total: {sum(r[-1] for r in layers):,}
      Size: {size:.2f} {unit}
    """), "> "), end="")
print(textwrap.fill("Tracing is expensive and the excessive number of tracings could be due to passing Python objects.", width=32, subsequent_indent="  "))
