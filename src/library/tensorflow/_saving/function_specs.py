"""A function's Python parameters as a FunctionSpec message, which follows inspect.FullArgSpec."""

from collections.abc import Iterable
from typing import Any

from tensorflow._function.function_type import (
    KEYWORD_ONLY,
    POSITIONAL_OR_KEYWORD,
    VAR_KEYWORD,
    VAR_POSITIONAL,
    Parameter,
)
from tensorflow._saving.structures import decode, encode


def function_spec(parameters: Iterable[Parameter], input_signature: Any = None) -> dict[str, Any]:
    by_kind: dict[int, list[Parameter]] = {kind: [] for kind in range(VAR_KEYWORD + 1)}
    for parameter in parameters:
        by_kind[max(parameter.passing, POSITIONAL_OR_KEYWORD)].append(parameter)
    positional, keywords = by_kind[POSITIONAL_OR_KEYWORD], by_kind[KEYWORD_ONLY]
    parts = {
        "args": [p.name for p in positional],
        "varargs": next((p.name for p in by_kind[VAR_POSITIONAL]), None),
        "varkw": next((p.name for p in by_kind[VAR_KEYWORD]), None),
        "defaults": tuple(p.defaults[0] for p in positional if p.defaults) or None,
        "kwonlyargs": [p.name for p in keywords],
        "kwonlydefaults": {p.name: p.defaults[0] for p in keywords if p.defaults} or None,
        "annotations": {},
    }
    values = [{"key": key, "value": encode(value)} for key, value in parts.items()]
    return {
        "fullargspec": {"named_tuple_value": {"name": "FullArgSpec", "values": values}},
        "input_signature": encode(input_signature),
    }


def parameters_from(spec: Any) -> list[Parameter]:
    """Without `self`."""
    parts = decode(spec.fullargspec)
    names = parts.args[1:] if spec.is_method or parts.args[:1] == ["self"] else parts.args
    defaults = dict(zip(reversed(names), reversed(parts.defaults or ())))
    defaults.update(parts.kwonlydefaults or {})
    groups = {
        POSITIONAL_OR_KEYWORD: names,
        VAR_POSITIONAL: [parts.varargs],
        KEYWORD_ONLY: parts.kwonlyargs,
        VAR_KEYWORD: [parts.varkw],
    }
    return [
        Parameter(name, kind, (defaults[name],) if name in defaults else ())
        for kind, group in groups.items()
        for name in filter(None, group)
    ]
