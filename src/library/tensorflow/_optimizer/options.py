"""TensorFlow's switches for Grappler, as switches of Tracelab's passes."""

from collections.abc import Mapping
from typing import Any

from _tracelab import unsupported
from tensorflow._core import export
from tensorflow._optimizer.passes import pass_names, set_pass_enabled

# In TensorFlow's order. Those that are no pass of ours change nothing on a CPU, or are refused.
_LISTED = """layout_optimizer constant_folding shape_optimization remapping arithmetic_optimization
    dependency_optimization loop_optimization function_optimization debug_stripper
    disable_model_pruning scoped_allocator_optimization pin_to_host_optimization
    implementation_selector auto_mixed_precision use_plugin_optimizers disable_meta_optimizer
    auto_mixed_precision_onednn_bfloat16 auto_mixed_precision_mkl"""
_REFUSED = ("auto_mixed_precision_onednn_bfloat16", "auto_mixed_precision_mkl")
# No graph with fewer nodes has anything to optimize.
_DEFAULT_MIN_GRAPH_NODES = 4

_options: dict[str, Any] = {}
_jit = ""


def _is_enabled(name: str) -> bool:
    if _options.get("disable_meta_optimizer"):
        return False
    if name == "pruning" and _options.get("disable_model_pruning"):
        return False
    return _options.get(name) is None or bool(_options[name])


@export("config.optimizer.set_experimental_options")
def set_experimental_options(options: Mapping[str, Any]) -> None:
    options = dict(options)
    for name in _REFUSED:
        if options.get(name):
            unsupported(f"the optimizer option {name}")
    if (options.get("min_graph_nodes") or 0) > _DEFAULT_MIN_GRAPH_NODES:
        unsupported(f"the optimizer option min_graph_nodes above {_DEFAULT_MIN_GRAPH_NODES}")
    _options.update(options)
    for name in pass_names():
        set_pass_enabled(name, _is_enabled(name))
    is_stripping = bool(_options.get("debug_stripper")) and _is_enabled("debug_stripper")
    set_pass_enabled("debug_stripper", is_stripping)


@export("config.optimizer.get_experimental_options")
def get_experimental_options() -> dict[str, Any]:
    listed: dict[str, Any] = {
        name: bool(_options.get(name))
        for name in _LISTED.split()
        if name.startswith("disable_") or _options.get(name) is not None
    }
    if _options.get("min_graph_nodes"):
        listed["min_graph_nodes"] = _options["min_graph_nodes"]
    return listed


@export("config.optimizer.set_jit")
def set_jit(enabled: bool | str) -> None:
    """XLA's automatic clustering, which leaves a graph on a CPU as it is."""
    global _jit
    _jit = "autoclustering" if enabled in (True, "autoclustering") else ""


@export("config.optimizer.get_jit")
def get_jit() -> str:
    return _jit
