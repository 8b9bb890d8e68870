"""keras.Sequential: a row of layers, which becomes a functional model once its input is known."""

from typing import Any

from keras._symbolic import KerasTensor
from keras.layers import InputLayer, Layer
from keras.models._functional import Functional
from keras.models._model import Model


def _of_graph(name: str) -> Any:
    def read(self: "Sequential") -> Any:
        if self._graph is None:
            raise AttributeError(
                f"'{self.name}' has no {name} yet: call it, or start with an Input"
            )
        return getattr(self._graph, name)

    return property(read)


class Sequential(Model):
    __module__ = "keras.src.models.sequential"
    _row: list[Any]
    _graph: Functional | None
    inputs, outputs = _of_graph("inputs"), _of_graph("outputs")
    input_shape, output_shape = _of_graph("input_shape"), _of_graph("output_shape")

    def __init__(self, layers: Any = None, trainable: bool = True, name: str | None = None) -> None:
        super().__init__(trainable=trainable, name=name)
        self._set_untracked(_row=[], _graph=None)
        for layer in layers or ():
            self.add(layer, rebuild=False)
        self._restart(rebuild=True)

    def _lock(self) -> None:
        pass

    def _inner_layers(self) -> list[Any]:
        return list(self._row)

    def _saved_children(self, for_saved_model: bool) -> dict[str, Any]:
        children = super()._saved_children(for_saved_model)
        if "_graph" in children:
            children["_functional"] = children.pop("_graph")
        return children | ({"_layers": self._row} if for_saved_model else {})

    def _input_specs(self, any_batch: bool) -> list[Any]:
        if self._graph is None:
            return super()._input_specs(any_batch)
        return self._graph._input_specs(any_batch)

    def _input_layer(self) -> InputLayer | None:
        return self._row[0] if self._row and isinstance(self._row[0], InputLayer) else None

    @property
    def layers(self) -> list[Any]:
        return self._row[1:] if self._input_layer() else self._row[:]

    @property
    def input_dtype(self) -> str:
        return (self._input_layer() or self).dtype

    def add(self, layer: Any, rebuild: bool = True) -> None:
        if isinstance(layer, KerasTensor) and layer._node and not layer._node.inputs:
            layer = layer._node.operation
        if not isinstance(layer, Layer):
            raise ValueError(f"A Sequential model holds layers, not {layer!r}")
        if not self._row and layer._input_shape_argument is not None:
            self.add(InputLayer(layer._input_shape_argument))
        if any(other.name == layer.name and other is not layer for other in self._row):
            raise ValueError(f"The model has a layer named '{layer.name}' already")
        if isinstance(layer, InputLayer) and self._input_layer():
            raise ValueError("The model has an input already")
        self._row.append(layer)
        self._restart(rebuild)

    def pop(self, rebuild: bool = True) -> Any:
        layer = self._row.pop()
        self._restart(rebuild)
        return layer

    def _restart(self, rebuild: bool) -> None:
        self._set_untracked(built=False, _graph=None)
        if rebuild and len(self._row) > 1:
            first = self._row[0]
            shape = getattr(first, "batch_shape", None) or getattr(first, "input_shape", None)
            if shape is not None:
                self.build(shape)

    def build(self, input_shape: Any = None) -> None:
        if input_shape is None or not all(
            size is None or isinstance(size, int) for size in input_shape
        ):
            # With several inputs, the layers are called one by one instead.
            return
        if not self._row:
            raise ValueError(f"'{self.name}' has no layers to build; use `add`")
        if not self._input_layer():
            self._row.insert(
                0, InputLayer(batch_shape=input_shape, dtype=self._row[0].compute_dtype)
            )
        elif self._row[0].batch_shape != tuple(input_shape):
            raise ValueError(f"'{self.name}' takes {self._row[0].batch_shape}, not {input_shape}")
        x = self._row[0].output
        try:
            for layer in self.layers:
                x = layer(x)
        except NotImplementedError:
            return
        self._set_untracked(_graph=Functional(self._row[0].output, x))

    def call(self, inputs: Any, training: Any = None, mask: Any = None) -> Any:
        if self._graph is not None:
            return self._graph.call(inputs, training, mask)
        for layer in self.layers:
            inputs = layer(inputs)
        return inputs

    def compute_output_spec(self, inputs: Any, training: Any = None, mask: Any = None) -> Any:
        if self._graph is not None:
            return self._graph.compute_output_spec(inputs)
        for layer in self.layers:
            inputs = layer.compute_output_spec(inputs)
        return inputs

    def compute_output_shape(self, input_shape: Any) -> Any:
        for layer in [self._graph] if self._graph else self.layers:
            input_shape = layer.compute_output_shape(input_shape)
        return input_shape
