"""Input, Dense, Embedding and Lambda."""

import inspect
from typing import Any

import tensorflow as tf
from keras import activations, initializers, ops, regularizers
from keras._refusals import refuse_options, take_lacking
from keras._symbolic import KerasTensor, Node
from keras._tensors import dtype_name, plain_shape
from keras.layers._input_spec import InputSpec
from keras.layers._layer import StandardLayer


class InputLayer(StandardLayer, family="core"):
    def __init__(
        self,
        shape: Any = None,
        batch_size: int | None = None,
        dtype: Any = None,
        *,
        batch_shape: Any = None,
        name: str | None = None,
        **others: Any,
    ) -> None:
        take_lacking(self, others, "sparse ragged optional input_tensor tensor")
        shape = others.pop("input_shape", shape)
        batch_shape = others.pop("batch_input_shape", batch_shape)
        super().__init__(name=name, **others)
        if (shape is None) == (batch_shape is None):
            raise ValueError("An input needs either `shape` or `batch_shape`")
        sizes = plain_shape(batch_shape) if shape is None else (batch_size, *plain_shape(shape))
        self.batch_shape, self.dtype = sizes, dtype_name(dtype)
        Node(self, (), {}, KerasTensor(sizes, dtype, name=name))
        self.built = True


def Input(*args: Any, **kwargs: Any) -> KerasTensor:
    return InputLayer(*args, **kwargs).output


class Affine(StandardLayer):
    """Has a kernel, and may have a bias and an activation."""

    def __init__(
        self,
        activation: Any = None,
        use_bias: bool = True,
        kernel_initializer: Any = "glorot_uniform",
        bias_initializer: Any = "zeros",
        kernel_regularizer: Any = None,
        bias_regularizer: Any = None,
        activity_regularizer: Any = None,
        kernel_constraint: Any = None,
        bias_constraint: Any = None,
        **keywords: Any,
    ) -> None:
        take_lacking(self, keywords, "lora_rank lora_alpha quantization_config")
        super().__init__(activity_regularizer=activity_regularizer, **keywords)
        self.activation = activations.get(activation)
        self.use_bias = use_bias
        self.kernel_initializer = initializers.get(kernel_initializer)
        self.bias_initializer = initializers.get(bias_initializer)
        self.kernel_regularizer = regularizers.get(kernel_regularizer)
        self.bias_regularizer = regularizers.get(bias_regularizer)
        self.kernel_constraint, self.bias_constraint = kernel_constraint, bias_constraint

    def _add_kernel(self, shape: tuple[int, ...], inputs: int, outputs: int) -> None:
        """`inputs` and `outputs` are the sizes of the last axis, before and after the layer."""

        def add(name: str, shape: Any) -> Any:
            roles = ("initializer", "regularizer", "constraint")
            return self.add_weight(
                shape, name=name, **{role: getattr(self, f"{name}_{role}") for role in roles}
            )

        self._kernel = add("kernel", shape)
        self.bias = add("bias", (outputs,)) if self.use_bias else None
        self.input_spec = InputSpec(min_ndim=len(shape), axes={-1: inputs})

    @property
    def kernel(self) -> Any:
        if "_kernel" not in vars(self):
            raise AttributeError(f"'{self.name}' has no kernel yet: call it, or its build, first")
        return self._kernel


class Dense(Affine, family="core"):
    def __init__(self, units: int, *others: Any, **keywords: Any) -> None:
        if not isinstance(units, int) or units <= 0:
            raise ValueError(f"`units` must be a positive integer, not {units!r}")
        super().__init__(*others, **keywords)
        self.units = units
        self.input_spec = InputSpec(min_ndim=2)

    def build(self, input_shape: Any) -> None:
        self._add_kernel((input_shape[-1], self.units), input_shape[-1], self.units)

    def call(self, inputs: Any, training: Any = None) -> Any:
        outputs = ops.matmul(inputs, self.kernel)
        return self.activation(outputs if self.bias is None else ops.add(outputs, self.bias))

    def compute_output_shape(self, input_shape: Any) -> Any:
        return (*input_shape[:-1], self.units)


class Embedding(StandardLayer, family="core"):
    def __init__(
        self,
        input_dim: int,
        output_dim: int,
        embeddings_initializer: Any = "uniform",
        embeddings_regularizer: Any = None,
        embeddings_constraint: Any = None,
        *,
        input_length: object = None,
        **keywords: Any,
    ) -> None:
        take_lacking(self, keywords, "mask_zero weights lora_rank lora_alpha quantization_config")
        super().__init__(**{**keywords, "autocast": False})
        self.input_dim, self.output_dim = input_dim, output_dim
        self.embeddings_initializer = initializers.get(embeddings_initializer)
        self.embeddings_regularizer = regularizers.get(embeddings_regularizer)
        self.embeddings_constraint = embeddings_constraint

    def build(self, input_shape: Any = None) -> None:
        if not self.built:
            self.embeddings = self.add_weight(
                (self.input_dim, self.output_dim),
                self.embeddings_initializer,
                regularizer=self.embeddings_regularizer,
                constraint=self.embeddings_constraint,
                name="embeddings",
            )

    def call(self, inputs: Any) -> Any:
        ids = (
            inputs if dtype_name(inputs.dtype) in ("int32", "int64") else ops.cast(inputs, "int32")
        )
        return tf.gather(self.embeddings.value, tf.where(ids < 0, ids + self.input_dim, ids))

    def compute_output_shape(self, input_shape: Any) -> Any:
        return (*input_shape, self.output_dim)


class Lambda(StandardLayer, family="core"):
    def __init__(
        self,
        function: Any,
        output_shape: Any = None,
        mask: Any = None,
        arguments: Any = None,
        **keywords: Any,
    ) -> None:
        super().__init__(**keywords)
        refuse_options(self, output_shape=output_shape, mask=mask)
        self.function, self.arguments = function, arguments or {}

    def call(self, inputs: Any, mask: Any = None, training: Any = False) -> Any:
        wants_training = "training" in inspect.signature(self.function).parameters
        return self.function(
            inputs, **self.arguments, **({"training": training} if wants_training else {})
        )
