"""keras.models.clone_model: the same layers, with new weights."""

import copy
import functools
import inspect
from typing import Any

from _tracelab import unsupported
from keras import initializers
from keras._refusals import refuse_options
from keras._symbolic import map_leaves
from keras.layers import Input, Layer
from keras.models._functional import Functional
from keras.models._sequential import Sequential


def _renewed(argument: Any) -> Any:
    if isinstance(argument, initializers._Random):
        argument = copy.copy(argument)
        initializers._Random.__init__(argument, argument._given_seed)
    return _clone(argument) if isinstance(argument, Layer) else argument


def _clone(layer: Any) -> Any:
    if not isinstance(layer, Layer):
        return layer
    if type(layer) in (Sequential, Functional):
        return clone_model(layer)
    if type(layer).get_config is not Layer.get_config:
        return layer.from_config(layer.get_config())
    args, kwargs = map_leaves(_renewed, layer._init_arguments)
    parameters = inspect.signature(type(layer).__init__).parameters.values()
    if any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters):
        kwargs.update(name=layer.name, trainable=layer.trainable)
    return type(layer)(*args, **kwargs)


def clone_model(model: Any, **options: Any) -> Any:
    refuse_options(model, **options)
    if type(model) is Sequential:
        layers = [_clone(layer) for layer in model.layers]
        if source := model._input_layer():
            layers.insert(
                0, Input(dtype=source.dtype, batch_shape=source.batch_shape, name=source.name)
            )
        return Sequential(layers, model.trainable, model.name)
    if type(model) is not Functional:
        unsupported("`clone_model` of a subclass of keras.Model")
    inputs = map_leaves(
        lambda x: Input(dtype=x.dtype, batch_shape=x.shape, name=x.name), model.input
    )
    clone_once = functools.cache(_clone)
    outputs = model._replay(
        model._flat_inputs(inputs),
        lambda operation, args, kwargs: clone_once(operation)(*args, **kwargs),
    )
    return Functional(inputs, outputs, model.name)
