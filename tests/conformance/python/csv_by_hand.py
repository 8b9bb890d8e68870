# Parsing rows of text into typed records
import io, itertools, operator
from typing import NamedTuple, Optional
class Row(NamedTuple):
    run: str
    epoch: int
    loss: Optional[float] = None
    @classmethod
    def parse(cls, line):
        parts = [p.strip() for p in line.split(",")]
        return cls(*(f(p) for f, p in zip((str, int, float), parts) if p))
source = io.StringIO("run,epoch,loss\nb, 1, .5\na,1,9e-1\n# note\n\na,2,\nb,2,0.25\n")
header = next(source).rstrip().split(",")
rows = sorted((Row.parse(l) for l in source if l.strip() and not l.startswith("#")), key=operator.attrgetter("run", "epoch"))
for run, group in itertools.groupby(rows, key=operator.itemgetter(0)):
    print(run, min((r for r in group if r.loss is not None), key=lambda r: r.loss)._asdict())
out = io.StringIO(); print(*rows[1]._replace(epoch=9), sep=";", file=out); print(header == list(Row._fields), out.getvalue(), Row.__annotations__)
