# Order of evaluation, chained assignment and short circuits
def t(v): print(v, end=" "); return v
t(1) < t(2) < t(0) < t(9); print()
{t("k"): t("v"), t("k2"): t("v2")}; {t(k): t(v) for k, v in ["ab"]}; print()
xs = [0, 0, 0]; i = 0; i, xs[i] = 2, 7; xs[t(1)] += t(5); print(xs)
a = b = []; a += [1]; c = d = (1,); c += (2,); print(a, b, c, d)
print(t(0) or t("") or t([]), t(1) and t(None), t("y") if t(False) else t("n"), not 1 == 2, -2**2, 2**3**2, 1 < 2 == 2 is not None)
def f(*a, **k): return a, k
print(f(t(1), *[t(2)], k=t(3), **{"j": t(4)}), f(k=t(5), *[t(6)]))
pair = ([],)
try: pair[0] += [1]
except TypeError: print(pair)
def grow(v, into=[]): into.append(v); return into
print(grow(1), grow(2), grow.__defaults__)
