"""Model.summary, as Keras lays it out for 80 columns."""

from itertools import pairwise, zip_longest
from typing import Any

import tensorflow as tf
from keras._symbolic import map_shapes
from keras._tracking import distinct
from keras.layers import Layer
from keras.models._functional import Functional

_HEADINGS = ("Layer (type)", "Output Shape", "Param #", "Connected to")
_COUNT_COLUMN = 2


def _wrapped(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and len(lines[-1]) + 1 + len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [line if len(line) <= width else f"{line[: width - 1]}…" for line in lines]


def _table(rows: list[list[str]], widths: tuple[int, ...]) -> list[str]:
    def rule(left: str, line: str, joint: str, right: str) -> str:
        return left + joint.join(line * (width + 2) for width in widths) + right

    def cells(texts: Any, bar: str) -> list[str]:
        return [
            bar
            + "".join(
                f" {part.rjust(width) if at == _COUNT_COLUMN else part.ljust(width)} {bar}"
                for at, (part, width) in enumerate(zip(parts, widths))
            )
            for parts in zip_longest(*map(_wrapped, texts, widths), fillvalue="")
        ]

    lines = [rule(*"┏━┳┓"), *cells(_HEADINGS, "┃"), rule(*"┡━╇┩")]
    for at, row in enumerate(rows):
        lines += [rule(*"├─┼┤")] * (at > 0) + cells(row, "│")
    return [*lines, rule(*"└─┴┘")]


def _shape_text(shape: Any) -> str:
    return f"({', '.join(map(str, shape))})"


def _output_shapes(layer: Any) -> str:
    if layer._nodes:
        shapes = [_shape_text(x.shape) for x in layer._nodes[-1].outputs]
    elif not layer._built_shapes:
        return "?"
    elif hasattr(layer, "output_shape"):
        shapes = [_shape_text(layer.output_shape)]
    else:
        try:
            shapes = map_shapes(
                _shape_text, layer.compute_output_shape(*layer._built_shapes.values())
            )
        except NotImplementedError:
            return "?"
    flat = tf.nest.flatten(shapes)
    return flat[0] if len(flat) == 1 else str(shapes).replace("'", "")


def _sources(operation: Any, steps: list[Any]) -> str:
    def origin(x: Any) -> str:
        source = x._node.operation
        position = [output is x for output in x._node.outputs].index(True)
        return f"{source.name}[{source._nodes.index(x._node)}][{position}]"

    inputs = [x for node in operation._nodes if node in steps for x in node.inputs]
    return ", ".join(map(origin, inputs)) or "-"


def _row(operation: Any) -> list[str]:
    if not isinstance(operation, Layer):
        count = "0"
    else:
        count = f"{operation.count_params():,}" if operation.built else "0 (unbuilt)"
    return [f"{operation.name} ({type(operation).__name__})", _output_shapes(operation), count]


def _total(label: str, weights: list[Any]) -> str:
    count = sum(weight.shape.num_elements() for weight in weights)
    size = sum(weight.shape.num_elements() * weight.value.dtype.size for weight in weights)
    power = min(max(size.bit_length() - 1, 0) // 10, 3)
    return f" {label} params: {count:,} ({size / 1024**power:.2f} {('B', 'KB', 'MB', 'GB')[power]})"


def _is_chain(steps: list[Any]) -> bool:
    is_linked = all([x._node for x in node.inputs] == [before] for before, node in pairwise(steps))
    return is_linked and len(distinct(node.operation for node in steps)) == len(steps)


def summarize(model: Any) -> str:
    operations = model.operations if isinstance(model, Functional) else model.layers
    if isinstance(model, Functional) and not _is_chain(model._steps):
        table = _table(
            [[*_row(x), _sources(x, model._steps)] for x in operations], (19, 17, 10, 17)
        )
    else:
        table = _table([_row(x) for x in operations], (31, 22, 13))
    lines = [
        f'Model: "{model.name}"',
        *table,
        _total("Total", model.weights),
        _total("Trainable", model.trainable_weights),
        _total("Non-trainable", model.non_trainable_weights),
    ]
    return "\n".join(lines) + "\n"
