"""Function blocks: linked functions that pass outputs forward and derivatives back."""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._autograph.api import call_converted
from tensorflow._core import Tensor, TensorShape, Variable, convert_to_tensor, exported, raw
from tracelab._blocks import Block

__all__ = [
    "Add",
    "Bias",
    "Concatenate",
    "FunctionBlock",
    "Linear",
    "MeanSquaredError",
    "ReLU",
    "Sequential",
    "Sigmoid",
    "Softmax",
    "SoftmaxCrossEntropy",
    "Tanh",
]

type Function = Callable[..., Any]

_name_counts: dict[str, int] = {}


def _numbered(name: str) -> str:
    count = _name_counts[name] = _name_counts.get(name, 0) + 1
    return name if count == 1 else f"{name}_{count}"


def _checked(function: Function | None, what: str, wants_list: bool) -> Function | None:
    if function is None:
        return None
    if not callable(function):
        raise TypeError(f"{what} must be callable, not {type(function).__name__}")

    def call(arguments: Sequence[Tensor]) -> Any:
        result = call_converted(function, arguments, {})
        if result is None or isinstance(result, (list, tuple)) != wants_list:
            wanted = "a list, with a tensor for each input" if wants_list else "one tensor"
            raise TypeError(f"{what} must return {wanted}, not {type(result).__name__}")
        return result

    return call


class _Chain:
    """What a block and a Sequential share: one block takes the inputs, and one gives the output."""

    _first: "FunctionBlock"
    _last: "FunctionBlock"

    def link_forward(self, next_block: "_Chain") -> None:
        source, target = self._last, _as_chain(next_block)._first
        source._block.link(target._block)
        source._neighbours.append(target)
        target._neighbours.append(source)

    def unlink_forward(self, next_block: "_Chain") -> None:
        source, target = self._last, _as_chain(next_block)._first
        source._block.unlink(target._block)
        source._neighbours.remove(target)
        target._neighbours.remove(source)

    def link_backward(self, previous_block: "_Chain") -> None:
        _as_chain(previous_block).link_forward(self)

    def unlink_backward(self, previous_block: "_Chain") -> None:
        _as_chain(previous_block).unlink_forward(self)

    def get_input_tensor_array(self) -> list[Tensor] | None:
        return self._first._block.inputs() or None

    def get_transformed_tensor(self) -> Tensor | None:
        return self._last._block.transformed(False)

    def wait_for_transformed_tensor(self) -> Tensor:
        output: Any = self._last._block.transformed(True)
        return output

    def get_total_first_derivative_tensor_array(self) -> list[Tensor] | None:
        return self._first._block.derivatives(False) or None

    def wait_for_total_first_derivative_tensor_array(self) -> list[Tensor]:
        return self._first._block.derivatives(True)

    def _seed(self, initial: object) -> list[Tensor]:
        """Python's numbers take the dtype of the output."""
        if initial is None:
            return []
        return [
            convert_to_tensor(
                initial, dtype_hint=getattr(self.get_transformed_tensor(), "dtype", None)
            )
        ]


def _as_chain(value: object) -> _Chain:
    if not isinstance(value, _Chain):
        raise with_fix(
            TypeError(f"Only blocks can be linked, not a {type(value).__name__}"),
            "Wrap a function in blocks.FunctionBlock, and call a block's class: blocks.ReLU().",
        )
    return value


class FunctionBlock(_Chain):
    def __init__(
        self,
        function: Function | None = None,
        derivative: Function | None = None,
        *,
        name: str | None = None,
    ) -> None:
        if name is None:
            own_name = getattr(function, "__name__", "")
            is_telling = type(self) is FunctionBlock and own_name.isidentifier()
            name = _numbered(own_name if is_telling else type(self).__name__)
        self.name = name
        self._block = Block(
            name,
            _checked(function, f"The function of the block '{name}'", False),
            _checked(derivative, f"The derivative of the block '{name}'", True),
        )
        self._first = self._last = self
        self._neighbours: list[FunctionBlock] = []

    def __repr__(self) -> str:
        return f"<{type(self).__name__} '{self.name}'>"

    def transform(self, *inputs: object) -> Tensor:
        return self._block.transform(inputs)[0]

    def differentiate(self, initial: object = None) -> list[Tensor]:
        return self._block.differentiate(self._seed(initial))

    def set_save_input_tensor(self, saves: bool) -> None:
        self._block.save_inputs(saves)

    def set_save_transformed_tensor(self, saves: bool) -> None:
        self._block.save_transformed(saves)

    def set_save_total_first_derivative_tensor(self, saves: bool) -> None:
        self._block.save_derivatives(saves)

    def get_variable_derivatives(self) -> list[tuple[Tensor, Variable]]:
        pairs = zip(self._block.variable_derivatives(), self._block.variables())
        return [(derivative, variable) for derivative, variable in pairs if variable is not None]

    def gradient_descent(self, learning_rate: float) -> None:
        self._block.gradient_descent(learning_rate)


class Sequential(_Chain):
    def __init__(self, *blocks: Any) -> None:
        self.blocks = (
            tuple(blocks[0])
            if len(blocks) == 1 and isinstance(blocks[0], (list, tuple))
            else blocks
        )
        if not self.blocks:
            raise ValueError("A Sequential needs at least one block")
        chains = [_as_chain(block) for block in self.blocks]
        for index in range(1, len(chains)):
            chains[index].link_backward(chains[index - 1])
        self._first, self._last = chains[0]._first, chains[-1]._last

    def transform(self, *inputs: object) -> Tensor:
        self._first.transform(*inputs)
        return self.wait_for_transformed_tensor()

    def differentiate(self, initial: object = None) -> list[Tensor]:
        self._last.differentiate(initial)
        return self.wait_for_total_first_derivative_tensor_array()

    def get_variable_derivatives(self) -> list[tuple[Tensor, Variable]]:
        return [pair for block in self.blocks for pair in block.get_variable_derivatives()]

    def gradient_descent(self, learning_rate: float) -> None:
        for block in self.blocks:
            block.gradient_descent(learning_rate)


class _ReadyMade(FunctionBlock):
    _input_count: int | None = 1
    _compute: Function

    def __init__(self, *, name: str | None = None) -> None:
        super().__init__(self._apply, name=name)

    def _apply(self, *inputs: Tensor) -> Any:
        if self._input_count not in (None, len(inputs)):
            raise TypeError(
                f"The block '{self.name}' got {len(inputs)} inputs instead of {self._input_count}"
            )
        return self._compute(*inputs)

    def _expect(self, tensor: Tensor, shape: TensorShape) -> None:
        if tensor.shape != shape:
            raise ValueError(f"The block '{self.name}' needs the shape {shape}, not {tensor.shape}")


class Linear(_ReadyMade):
    def __init__(
        self, input_size: int, output_size: int, *, seed: int | None = None, name: str | None = None
    ) -> None:
        super().__init__(name=name)
        limit = (6 / max(input_size + output_size, 1)) ** 0.5
        initial = exported("random.uniform")([input_size, output_size], -limit, limit, seed=seed)
        self.weights = Variable(initial, name="weights")

    def _compute(self, x: Tensor) -> Any:
        self._expect(
            x, (x.shape[:-1] if len(x.shape) > 1 else TensorShape([1])) + self.weights.shape[:1]
        )
        return x @ self.weights


class Bias(_ReadyMade):
    def __init__(self, size: int, *, name: str | None = None) -> None:
        super().__init__(name=name)
        self.weights = Variable(exported("zeros")([size]), name="bias")

    def _compute(self, x: Tensor) -> Any:
        self._expect(x, x.shape[:-1] + self.weights.shape)
        return x + self.weights


class ReLU(_ReadyMade):
    _compute = staticmethod(raw.Relu)


class Sigmoid(_ReadyMade):
    _compute = staticmethod(raw.Sigmoid)


class Tanh(_ReadyMade):
    _compute = staticmethod(raw.Tanh)


class Softmax(_ReadyMade):
    _compute = staticmethod(raw.Softmax)


class Add(_ReadyMade):
    _input_count = None

    def _compute(self, *terms: Tensor) -> Any:
        return raw.AddN(terms)


class Concatenate(_ReadyMade):
    _input_count = None

    def _compute(self, *parts: Tensor) -> Any:
        return exported("concat")(parts, -1)


class MeanSquaredError(_ReadyMade):
    _input_count = 2

    def _compute(self, prediction: Tensor, target: Tensor) -> Any:
        self._expect(target, prediction.shape)
        return exported("reduce_mean")(raw.SquaredDifference(prediction, target))


class SoftmaxCrossEntropy(_ReadyMade):
    _input_count = 2

    def _compute(self, logits: Tensor, labels: Tensor) -> Any:
        if labels.dtype.is_integer:
            self._expect(labels, logits.shape[:-1])
            costs = exported("nn.sparse_softmax_cross_entropy_with_logits")(labels, logits)
        else:
            self._expect(labels, logits.shape)
            costs = exported("nn.softmax_cross_entropy_with_logits")(labels, logits)
        return exported("reduce_mean")(costs)
