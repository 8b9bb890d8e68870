# Saving and loading a configuration as JSON
import json
config = {"name": "né\n\"t\"", "layers": [1, 2.5, None, True], "nested": {"empty": [], "d": {}}, 3: (1e-7, float("inf"))}
text = json.dumps(config)
print(text)
print(json.dumps(config["nested"], indent=2, sort_keys=True))
print(json.loads(text), json.dumps("😀", ensure_ascii=False), json.dumps("😀"), json.loads('"\\ud83d\\ude00"'))
print(json.dumps({"a": 1, "b": [1, 2]}, separators=(",", ":")), json.dumps({1, }, default=list))
class Encoder(json.JSONEncoder):
    def default(self, o):
        return list(o) if isinstance(o, range) else super().default(o)
print(json.dumps([range(3)], cls=Encoder))
for bad in ["{'a': 1}", "[1,]", "", "[1] 2"]:
    try: json.loads(bad)
    except json.JSONDecodeError as e: print(type(e).__name__, isinstance(e, ValueError), e.lineno)
try: json.dumps(object())
except TypeError as e: print(e)
print(json.loads('{"x": {"y": 1e3}}', object_hook=lambda d: list(d.items())))
