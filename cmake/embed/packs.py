"""Which modules the Wasm engine downloads only when a program imports them."""

DEFERRED = (
    "keras",
    "numpy._products",
    "numpy._sorting",
    "numpy.linalg",
    "numpy.random",
    "numpy.testing",
    "tensorflow._control_flow.folds",
    "tensorflow._control_flow.vectorized_map",
    "tensorflow._data",
    "tensorflow._gradients",
    "tensorflow._math.segments",
    "tensorflow._math.shape_checks",
    "tensorflow._random.generator",
    "tensorflow._random.stateless",
    "tensorflow._real_names",
    "tensorflow._saving",
    "tracelab",
)
# What TensorFlow's and NumPy's everyday functions import.
CORE_STANDARD_MODULES = (
    "_exact _foreign _gamma collections contextlib enum functools itertools math operator sys time"
).split()
PACKAGES = ("keras", "numpy", "tensorflow", "tracelab")


def pack_of(module: str) -> str | None:
    """None for a module of the engine itself. bindings/js/packs.ts reads the packs."""
    package = module.partition(".")[0]
    if package in PACKAGES:
        return package if any(f"{module}.".startswith(f"{name}.") for name in DEFERRED) else None
    return None if module in CORE_STANDARD_MODULES else "standard"
