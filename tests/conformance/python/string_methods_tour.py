# Methods of str
s = "  Héllo, wörld! ß\t"
print(s.strip().title(), s.upper(), s.casefold(), s.swapcase(), s.split(), s.rsplit(",", 1), s.partition("x"))
print("a,b,,c".split(","), "l1\r\nl2\n".splitlines(True), "ab".center(7, "*"), "-7".zfill(5), "a\tb".expandtabs(4))
print("abc".translate(str.maketrans("ab", "xy", "c")), "x.py".removesuffix(".py"), "aaa".replace("a", "b", 2), "abc".endswith(("c", "d")))
print("12".isdigit(), "½".isnumeric(), "a_1".isidentifier(), "Ab Cd".istitle(), s.find("ö"), s.count("l"), s[::-1], s.encode())
print("{0:>{w}} {k[a]} {1.real}".format("r", 3, w=4, k={"a": 1}), "{a}".format_map({"a": 2}), max("abc", "abd"), "b" in "abc")
import string, textwrap
print(string.ascii_uppercase[:3], string.Template("$a and ${b}c").substitute(a=1, b=2))
print(textwrap.fill("The quick brown fox jumps over the well-known lazy dog again.", 20), textwrap.shorten("one two three four", 15))
