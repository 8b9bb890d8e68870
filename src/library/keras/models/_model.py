"""keras.Model."""

from typing import Any, NoReturn

import keras
import tensorflow as tf
from _tracelab import unsupported
from keras._refusals import refuse_options
from keras._symbolic import map_shapes
from keras.layers import Layer


def _by_hand(method: str) -> Any:
    def refuse(self: object, *args: object, **kwargs: object) -> NoReturn:
        unsupported(
            f"Keras's built-in loop, `Model.{method}`",
            "Call the model in a tf.function, with tf.GradientTape and optimizer.apply_gradients to train.",
        )

    return refuse


def _names_graph(args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    return len(args) == 2 or "outputs" in kwargs


class Model(Layer):
    __module__ = "keras.src.models.model"
    __lacks__ = """compute_loss compute_metrics get_metrics_result get_state_tree jit_compile
    load_weights metrics_names predict_on_batch predict_step reset_metrics run_eagerly save
    save_weights set_state_tree test_on_batch test_step to_json train_on_batch train_step
    compiled_loss compiled_metrics make_predict_function make_test_function make_train_function
    predict_function test_function train_function"""
    compiled = False
    compile, fit, evaluate, predict = map(_by_hand, ("compile", "fit", "evaluate", "predict"))

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        is_functional = cls is Model and _names_graph(args, kwargs)
        return super().__new__(keras.models._functional.Functional if is_functional else cls)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if _names_graph(args, kwargs):
            unsupported("a subclass of keras.Model that is given `inputs` and `outputs`")
        super().__init__(*args, **kwargs)

    @property
    def layers(self) -> list[Any]:
        return self._inner_layers()

    def get_layer(self, name: str | None = None, index: int | None = None) -> Any:
        if (name is None) == (index is None):
            raise ValueError("Give either a layer's name or its index")
        if index is not None and index < len(self.layers):
            return self.layers[index]
        names = [layer.name for layer in self.layers]
        if name not in names:
            raise ValueError(f"There is no layer {name or index}; the model has {names}")
        return self.layers[names.index(name)]

    def _input_specs(self, any_batch: bool) -> list[Any]:
        """One for each argument, from the shapes that it was built for."""
        if not self._built_shapes:
            raise ValueError(f"'{self.name}' must be called once, so that its inputs are known")

        def spec(shape: Any) -> Any:
            return tf.TensorSpec((None, *shape[1:]) if any_batch else shape, self.input_dtype)

        return [map_shapes(spec, shapes) for shapes in self._built_shapes.values()]

    def _saved_children(self, for_saved_model: bool) -> dict[str, Any]:
        children = super()._saved_children(for_saved_model)
        if for_saved_model and self._built_shapes:

            def serving_default(inputs: Any) -> Any:
                return self(inputs)

            children["_default_save_signature"] = tf.function(
                serving_default, self._input_specs(False)
            )
        return children

    def export(
        self,
        filepath: Any,
        format: str = "tf_saved_model",
        verbose: bool | None = None,
        input_signature: Any = None,
        **others: Any,
    ) -> None:
        from keras.export import _export_model

        refuse_options(self, **others)
        if format in ("onnx", "openvino", "litert"):
            unsupported(f"exporting to the format {format!r}")
        if format != "tf_saved_model":
            raise ValueError(f"Keras cannot export this model to the format {format!r}")
        _export_model(self, filepath, verbose is None or verbose, input_signature)

    def summary(self, line_length: Any = None, *, print_fn: Any = None, **others: Any) -> None:
        from keras.models._summary import summarize

        refuse_options(self, line_length=line_length, **others)
        text = summarize(self)
        if print_fn is None:
            print(text, end="")
        else:
            print_fn(text)
