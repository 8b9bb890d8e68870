# printf-style formatting
print("%d %5d|%-5d|%05d %+d % d" % (1, 2, 3, -4, 5, 6))
print("%.3f %10.2e %g %G %8.3s|" % (3.14159, 12345.678, 1e-5, 1e20, "abcdef"))
print("%(name)s is %(age)03d %%" % {"name": "x", "age": 7})
print("%x %#X %o %#o %c%c %r %a" % (255, 255, 8, 8, 65, "b", "é", "é"))
print("%*.*f" % (8, 2, 2.5), "%s" % ((1, 2),), "%s" % [1], "%d" % 3.9, "%s %s" % (None, True))
print(b"%d-%s" % (1, b"x"), "%.0f %.0f" % (0.5, 1.5), "%i" % 10**25)
for args in [("%d", "x"), ("%s %s", (1,)), ("%s", (1, 2)), ("%y", 1)]:
    try: args[0] % args[1]
    except (TypeError, ValueError) as e: print(type(e).__name__)
