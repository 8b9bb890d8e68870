"""The parts of `tracelab model` that speak of Python's values."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from tensorflow._core import Tensor, TensorSpec
from tensorflow._saving import native, wire
from tensorflow._saving.structures import decode


def _quoted(value: Any) -> str:
    return f"'{value}'" if isinstance(value, str) else str(value)


def _argument_lines(value: Any) -> list[str]:
    match value:
        case str():
            return [value]
        case TensorSpec():
            return [f"{value.name}: {value!r}"]
        case dict():
            text = "{" + ", ".join(f"'{k}': {_quoted(item)}" for k, item in value.items()) + "}"
        case list() | tuple():
            text = f"[{', '.join(map(_quoted, value))}]"
        case _:
            text = str(value)
    return [f"DType: {type(value).__name__}", f"Value: {text}"]


def _option_lines(option: int, trace: Any) -> Iterator[str]:
    args, kwargs = decode(trace.canonicalized_input_signature)
    if args:
        yield f"    Option #{option}\n      Callable with:"
    for title, values in (("Argument", args), ("Named Argument", kwargs)):
        for number, value in enumerate(values, 1):
            yield f"        {title} #{number}"
            yield from (f"          {line}" for line in _argument_lines(value))


def function_listing(file: Tensor, is_text: bool) -> str | None:
    """What saved_model_cli prints after "Concrete Functions:". TensorFlow 1 saved no objects."""
    model = native.parse_message("SavedModel", file.numpy().tobytes(), "The model", is_text)
    graphs = [each for each in model.meta_graphs if each.HasField("object_graph_def")]
    if not graphs:
        return None
    objects = graphs[0].object_graph_def
    nodes, traces, text = objects.nodes, objects.concrete_functions, ""
    for child in sorted(nodes[0].children, key=lambda each: each.local_name):
        match (node := nodes[child.node_id]).WhichOneof("kind"):
            case "function":
                names = list(node.function.concrete_functions)
            case "bare_concrete_function":
                names = [node.bare_concrete_function.concrete_function_name]
            case _:
                continue
        text += f"\n  Function Name: '{child.local_name}'\n"
        for option, name in enumerate(names, 1):
            text += "".join(f"{line}\n" for line in _option_lines(option, traces[name]))
    return text


def _feature(name: str, values: Any) -> bytes:
    match values:
        case list([str() | bytes(), *_]):
            texts = [each.encode() if isinstance(each, str) else each for each in values]
            return wire.field(1, b"".join(wire.field(1, text) for text in texts))
        case list([float(), *_]):
            return wire.field(2, wire.field(1, np.array(values, np.float32).tobytes()))
        case list([int(), *_]):
            return wire.field(3, wire.field(1, b"".join(map(wire.varint, values))))
    raise ValueError(f"The feature '{name}' must be a list of floats, integers or strings")


def _example(features: dict[str, Any]) -> bytes:
    entries = [
        wire.field(1, k.encode()) + wire.field(2, _feature(k, v)) for k, v in features.items()
    ]
    return wire.field(1, b"".join(wire.field(1, entry) for entry in entries))


def serialized_examples(examples: Any) -> list[Any]:
    """The bytes of a tf.train.Example for each dict."""
    if not isinstance(examples, list) or not all(isinstance(each, dict) for each in examples):
        raise ValueError("The examples must be a list of dicts")
    return [np.frombuffer(_example(each), np.uint8) for each in examples]
