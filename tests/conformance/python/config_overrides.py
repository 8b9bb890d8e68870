# Merging configurations and applying overrides from text
import copy, json
base = {"model": {"depth": 2, "act": "relu"}, "train": {"lr": 0.01, "betas": [0.9, 0.999]}}
def override(cfg, *items):
    cfg = copy.deepcopy(cfg)
    for item in items:
        path, _, text = item.lstrip("-").partition("="); *parents, leaf = path.split(".")
        node = cfg
        for p in parents: node = node.setdefault(p, {})
        try: node[leaf] = json.loads(text)
        except ValueError: node[leaf] = text
    return cfg
new = override(base, "--model.depth=4", "train.lr=1e-4", "data.name=mnist", "data.split=[0.8, null]", "debug=true")
print(json.dumps(new, indent=2, sort_keys=True)); print(base == override(base), new["train"]["betas"] is base["train"]["betas"])
