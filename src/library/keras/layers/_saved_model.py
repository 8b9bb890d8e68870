"""A SavedModel as a layer."""

from typing import Any

import tensorflow as tf
from keras._tracking import distinct
from keras._variables import Variable
from keras.layers._layer import Layer


class TFSMLayer(Layer):
    _loaded: Any

    def __init__(
        self,
        filepath: Any,
        call_endpoint: str = "serve",
        call_training_endpoint: str | None = None,
        trainable: bool = True,
        name: str | None = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(trainable=trainable, name=name, dtype=dtype)
        self._set_untracked(_loaded=tf.saved_model.load(filepath))
        self.filepath = filepath
        self.call_endpoint, self.call_training_endpoint = call_endpoint, call_training_endpoint
        used = [
            variable
            for key in filter(None, (call_endpoint, call_training_endpoint))
            for trace in _traces_of(self._endpoint(key))
            for variable in trace.variables
        ]
        for variable in distinct(used):
            weight = Variable(
                variable, trainable=variable.trainable, name=variable.name.replace("/", "_")
            )
            weight._variable = variable
            self._track(weight)
        self.built = True

    def _endpoint(self, key: str) -> Any:
        signatures = self._loaded.signatures
        if not hasattr(self._loaded, key) and key not in signatures:
            raise ValueError(f"The model has no endpoint '{key}'. It has {list(signatures)}")
        return getattr(self._loaded, key, None) or signatures[key]

    def call(self, inputs: Any, training: bool = False, **kwargs: Any) -> Any:
        key = self.call_training_endpoint if training else None
        return self._endpoint(key or self.call_endpoint)(inputs, **kwargs)


def _traces_of(function: Any) -> list[Any]:
    return getattr(function, "concrete_functions", [function])
