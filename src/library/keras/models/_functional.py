"""A model that replays the calls which led from its inputs to its outputs."""

from typing import Any

import tensorflow as tf
from _tracelab import unsupported
from keras._symbolic import KerasTensor, Node, map_leaves, map_shapes
from keras._tensors import as_tensor
from keras.layers import InputLayer, InputSpec, Layer
from keras.layers._input_spec import check_inputs
from keras.models._model import Model
from tensorflow import _nest as nest


def _only(items: Any) -> Any:
    return items[0] if isinstance(items, (list, tuple)) and len(items) == 1 else items


def _walk(outputs: list[Any]) -> tuple[list[Node], list[Any]]:
    """The nodes, each after those that feed it; and the operations, as met from the outputs."""
    nodes: dict[Node, None] = {}
    operations: dict[Any, None] = {}
    pending = [(output._node, False) for output in reversed(outputs)]
    while pending:
        node, is_fed = pending.pop()
        if is_fed:
            nodes[node] = None
        elif node not in nodes:
            operations[node.operation] = None
            pending += [(node, True), *((x._node, False) for x in reversed(node.inputs))]
    return list(nodes), list(operations)


def _arrange(inputs: list[Any], outputs: list[Any]) -> tuple[list[Node], list[Any]]:
    """The nodes and the operations, those farthest from the outputs first."""
    nodes, operations = _walk(outputs)
    depths: dict[Any, int] = {}
    for node in reversed(nodes):
        depth = max(depths.get(node, 0), depths.get(node.operation, 0))
        depths[node] = depths[node.operation] = depth
        for x in node.inputs:
            depths[x._node] = max(depth + 1, depths.get(x._node, 0))
    unused = [x._node.operation for x in inputs if x._node not in depths]
    in_order = sorted(
        (key for key in depths if isinstance(key, Node)), key=lambda node: -depths[node]
    )
    return in_order, sorted(unused + operations, key=lambda operation: -depths.get(operation, 0))


def _with_rank(x: Any, shape: tuple[Any, ...]) -> Any:
    """A last axis of size 1 may be missing, or be one too many."""
    if len(x.shape) == len(shape) + 1 and x.shape[-1] == 1:
        return tf.squeeze(x, -1)
    return tf.expand_dims(x, -1) if len(x.shape) == len(shape) - 1 and shape[-1] == 1 else x


class Functional(Model):
    __module__ = "keras.src.models.functional"
    _takes_anything = True
    inputs: list[Any]
    outputs: list[Any]
    operations: list[Any]
    _steps: list[Node]
    _structures: tuple[Any, Any]

    def __init__(
        self, inputs: Any, outputs: Any, name: str | None = None, trainable: Any = None
    ) -> None:
        flat_inputs, flat_outputs = nest.flatten(inputs), nest.flatten(outputs)
        if not all(isinstance(x, KerasTensor) and x._node for x in flat_inputs + flat_outputs):
            raise ValueError("A model's inputs and outputs must come from keras.Input and layers")
        if not all(isinstance(x._node.operation, InputLayer) for x in flat_inputs):
            unsupported("a model whose input is the output of a layer")
        super().__init__(name=name)
        steps, operations = _arrange(flat_inputs, flat_outputs)
        self._set_untracked(
            inputs=flat_inputs,
            outputs=flat_outputs,
            operations=operations,
            _steps=steps,
            _structures=(inputs, outputs),
        )
        names = [operation.name for operation in operations]
        for operation in operations:
            if names.count(operation.name) > 1:
                raise ValueError(f"Two layers of the model are named '{operation.name}'")
            if isinstance(operation, InputLayer) and all(
                operation.output is not x for x in flat_inputs
            ):
                raise ValueError(
                    f"The outputs need '{operation.name}', which is not among the inputs"
                )
            self._track(operation)
        if trainable is not None:
            self.trainable = trainable
        self.output_names = [x._node.operation.name for x in flat_outputs]
        self.build(None)

    def _lock(self) -> None:
        pass

    def _saved_children(self, for_saved_model: bool) -> dict[str, Any]:
        return {"_operations": self.operations} | super()._saved_children(for_saved_model)

    def _input_specs(self, any_batch: bool) -> list[Any]:
        return [
            map_leaves(lambda x: x if any_batch else tf.TensorSpec(x.shape, x.dtype), self.input)
        ]

    @property
    def layers(self) -> list[Any]:
        return [operation for operation in self.operations if isinstance(operation, Layer)]

    @property
    def input(self) -> Any:
        return self._structures[0]

    @property
    def output(self) -> Any:
        return self._structures[1]

    @property
    def input_shape(self) -> Any:
        return _only([x.shape for x in self.inputs])

    @property
    def output_shape(self) -> Any:
        return _only([x.shape for x in self.outputs])

    def _flat_inputs(self, inputs: Any) -> list[Any]:
        if isinstance(inputs, dict) and not isinstance(self.input, dict):
            names = [x.name for x in self.inputs]
            if not set(names) <= set(inputs):
                raise ValueError(f"The model's inputs are named {names}, not {list(inputs)}")
            inputs = [inputs[name] for name in names]
        flat = nest.flatten(inputs)
        if len(flat) != len(self.inputs) or not all(hasattr(x, "shape") for x in flat):
            raise ValueError(f"'{self.name}' takes {len(self.inputs)} tensor(s) or array(s)")
        return flat

    def _replay(self, inputs: list[Any], run: Any) -> Any:
        values = {id(symbol): x for symbol, x in zip(self.inputs, inputs)}

        def value_of(x: Any) -> Any:
            return values[id(x)] if isinstance(x, KerasTensor) else x

        for node in self._steps:
            if not isinstance(node.operation, InputLayer):
                results = run(node.operation, *map_leaves(value_of, node.arguments))
                values.update(zip(map(id, node.outputs), nest.flatten(results)))
        return map_leaves(value_of, self.output)

    def call(self, inputs: Any, training: Any = None, mask: Any = None) -> Any:
        if mask is not None:
            unsupported("masks in Keras")

        def run(operation: Any, args: Any, kwargs: Any) -> Any:
            if training is not None and isinstance(operation, Layer):
                kwargs["training"] = training
            return operation(*args, **kwargs)

        pairs = zip(self._flat_inputs(inputs), self.inputs)
        tensors = [_with_rank(as_tensor(x, symbol.dtype), symbol.shape) for x, symbol in pairs]
        check_inputs(
            self.name, [InputSpec(shape=(None, *x.shape[1:])) for x in self.inputs], tensors
        )
        return _only(self._replay(tensors, run))

    def compute_output_spec(self, inputs: Any, training: Any = None, mask: Any = None) -> Any:
        flat = self._flat_inputs(inputs)
        check_inputs(self.name, [InputSpec(shape=(None, *x.shape[1:])) for x in self.inputs], flat)
        if [x.shape for x in flat] == [x.shape for x in self.inputs]:
            return _only(map_leaves(lambda x: KerasTensor(x.shape, x.dtype), self.output))
        return _only(self._replay(flat, _outputs_of))

    def compute_output_shape(self, input_shape: Any) -> Any:
        return map_leaves(
            lambda x: x.shape, self.compute_output_spec(map_shapes(KerasTensor, input_shape))
        )


def _outputs_of(operation: Any, args: Any, kwargs: Any) -> Any:
    return operation.compute_output_spec(*args, **kwargs)
