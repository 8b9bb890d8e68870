"""What all optimizers do around their update rule."""

from collections.abc import Iterable, Sequence
from typing import Any

import tensorflow as tf
from _tracelab import with_fix
from keras import initializers
from keras._naming import auto_name, name_scope
from keras._refusals import take_lacking
from keras._tensors import FLOATX
from keras._tracking import Owner
from keras._variables import Variable
from tensorflow._core import raw
from tensorflow._module.wrappers import report_change
from tensorflow._values.tensors import unwrap

_LACKING_ARGUMENTS = """use_ema ema_momentum ema_overwrite_frequency loss_scale_factor
gradient_accumulation_steps"""


def map_rows(function: Any, gradient: Any) -> Any:
    """Of a sparse gradient, only the rows that are present change, and each by itself."""
    if not isinstance(gradient, tf.IndexedSlices):
        return function(gradient)
    return tf.IndexedSlices(function(gradient.values), gradient.indices, gradient.dense_shape)


def _across_replicas(gradients: Sequence[Any]) -> Sequence[Any]:
    """What remains in a graph of summing the gradients over devices, when there is only one."""
    if tf.executing_eagerly() or any(isinstance(g, tf.IndexedSlices) for g in gradients):
        return gradients
    return raw.IdentityN([*map(tf.identity, gradients), *gradients])[: len(gradients)]


def _update(method: str, scatter: str) -> Any:
    def update(self: object, variable: Any, value: Any) -> None:
        variable = unwrap(variable)
        value = map_rows(lambda rows: tf.cast(rows, variable.dtype), value)
        getattr(variable, scatter if isinstance(value, tf.IndexedSlices) else method)(value)

    return update


class Optimizer(Owner):
    __lacks__ = """exclude_from_weight_decay finalize_variable_values from_config get_config
    load_own_variables save_own_variables scale_loss stateless_apply add_optimizer_variables
    ema_momentum gradient_accumulation_steps loss_scale_factor use_ema"""
    _tracked_classes = (Variable,)
    _trainable_variables: list[Any]
    # Where each of those stands, by the id of its tf.Variable.
    _places: dict[int, int]

    def __init__(
        self,
        learning_rate: Any,
        weight_decay: float | None = None,
        clipnorm: float | None = None,
        clipvalue: float | None = None,
        global_clipnorm: float | None = None,
        *,
        name: str | None = None,
        **others: Any,
    ) -> None:
        take_lacking(self, others, _LACKING_ARGUMENTS)
        # Keras takes this one, and does nothing with it.
        others.pop("decay", None)
        if others:
            raise ValueError(f"An optimizer has no argument `{next(iter(others))}`")
        if [clipnorm, clipvalue, global_clipnorm].count(None) < 2:
            raise ValueError("Give only one of clipnorm, clipvalue and global_clipnorm")
        if not callable(learning_rate) and not isinstance(learning_rate, float):
            raise ValueError(f"A learning rate is a float or a schedule, not {learning_rate!r}")
        self.name = name or auto_name(type(self).__name__)
        self.weight_decay = weight_decay
        self.clipnorm, self.clipvalue, self.global_clipnorm = clipnorm, clipvalue, global_clipnorm
        self.built = False
        self._set_untracked(_trainable_variables=[], _places={})
        with name_scope(self.name, self):
            self.iterations: Any = Variable(0, dtype="int", trainable=False, name="iteration")
            if not callable(learning_rate):
                learning_rate = Variable(learning_rate, None, FLOATX, False, name="learning_rate")
        self._learning_rate = learning_rate

    @property
    def variables(self) -> list[Variable]:
        return self._tracked(Variable)

    def _saved_children(self, for_saved_model: bool) -> dict[str, Any]:
        children = {
            "_variables": self.variables,
            "_trainable_variables": self._trainable_variables,
            "_iterations": self.iterations,
        }
        rate = self._learning_rate
        return children | ({"_learning_rate": rate} if isinstance(rate, Variable) else {})

    @property
    def learning_rate(self) -> Any:
        from keras.optimizers.schedules import LearningRateSchedule

        rate = self._learning_rate
        if isinstance(rate, LearningRateSchedule):
            return rate(self.iterations)
        return rate() if callable(rate) else rate

    @learning_rate.setter
    def learning_rate(self, rate: Any) -> None:
        if callable(rate):
            self._untrack(self._learning_rate)
            self._learning_rate = rate
        elif callable(self._learning_rate):
            raise TypeError("This optimizer's learning rate follows a schedule, and cannot be set")
        else:
            self._learning_rate.assign(rate)

    def set_weights(self, weights: Sequence[Any]) -> None:
        if not self.built:
            raise ValueError("Call optimizer.build(variables) before setting its weights")
        for variable, weight in zip(self.variables, weights):
            variable.assign(weight)

    def build(self, variables: Sequence[Any]) -> None:
        places = {id(unwrap(variable)): at for at, variable in enumerate(variables)}
        self._set_untracked(_trainable_variables=list(variables), _places=places)
        self.built = True

    def add_variable(
        self, shape: Any, initializer: Any = "zeros", dtype: Any = None, *, name: str | None = None
    ) -> Variable:
        with name_scope(self.name, self):
            variable = Variable(initializers.get(initializer), shape, dtype, False, name=name)
        self._track(variable)
        report_change(self)
        return variable

    def add_variable_from_reference(
        self, reference_variable: Any, name: str | None = None, initializer: Any = "zeros"
    ) -> Variable:
        path = getattr(reference_variable, "path", reference_variable.name)
        name = f"{path}_{name or 'var'}".replace("/", "_").replace(":", "_")
        return self.add_variable(
            reference_variable.shape, initializer, reference_variable.dtype, name=name
        )

    def _get_variable_index(self, variable: Any) -> int:
        return self._places[id(unwrap(variable))]

    assign = _update("assign", "scatter_update")
    assign_add = _update("assign_add", "scatter_add")
    assign_sub = _update("assign_sub", "scatter_sub")

    def update_step(self, gradient: Any, variable: Any, learning_rate: Any) -> None:
        raise NotImplementedError("An optimizer must define update_step")

    def apply_gradients(self, grads_and_vars: Iterable[Any]) -> Variable:
        gradients, variables = zip(*grads_and_vars)
        self.apply(gradients, variables)
        return self.iterations

    def apply(self, grads: Sequence[Any], trainable_variables: Iterable[Any] | None = None) -> None:
        if not len(grads):
            return
        variables = self._variables_for(grads, trainable_variables)
        with name_scope(self.name, self):
            pairs = [pair for pair in zip(grads, variables) if pair[0] is not None]
            if not pairs:
                raise with_fix(
                    ValueError("No gradients provided for any variable: all of them are None"),
                    "Compute the loss from the variables inside the `with tf.GradientTape()` block.",
                )
            self._descend(*zip(*pairs))
        self.iterations.assign_add(1)

    def _variables_for(self, gradients: Sequence[Any], given: Iterable[Any] | None) -> list[Any]:
        if given is None:
            if len(gradients) != len(self._trainable_variables):
                raise ValueError(
                    "Pass the variables, or one gradient for each that it was built with"
                )
            return self._trainable_variables
        variables = list(given)
        if not self.built:
            with name_scope(self.name, self):
                self.build(variables)
            self.built = True
        for variable in variables:
            if id(unwrap(variable)) not in self._places:
                raise with_fix(
                    ValueError(
                        f"Unknown variable {variable.name}: this optimizer was built for others"
                    ),
                    "Use an optimizer for each set of variables, or build it with all of them first.",
                )
        return variables

    def _descend(self, gradients: Sequence[Any], variables: Sequence[Any]) -> None:
        gradients = self._clipped(gradients)
        if self.weight_decay is not None:
            for variable in map(unwrap, variables):
                rate = tf.cast(self.learning_rate, variable.dtype)
                variable.assign_sub(variable * tf.cast(self.weight_decay, variable.dtype) * rate)
        rate = self.learning_rate
        for gradient, variable in zip(_across_replicas(gradients), variables):
            self.update_step(gradient, unwrap(variable), rate)
        for variable in variables:
            if variable.constraint is not None:
                variable.assign(variable.constraint(variable))

    def _clipped(self, gradients: Sequence[Any]) -> Sequence[Any]:
        if self.clipnorm:
            return [tf.clip_by_norm(gradient, self.clipnorm) for gradient in gradients]
        if self.clipvalue:
            return [tf.clip_by_value(g, -self.clipvalue, self.clipvalue) for g in gradients]
        if self.global_clipnorm:
            norm = tf.sqrt(
                tf.reduce_sum([tf.reduce_sum(map_rows(tf.square, g)) for g in gradients])
            )
            limit = self.global_clipnorm
            scale = limit * tf.minimum(1.0 / norm, 1.0 / limit)
            return [map_rows(lambda rows: rows * scale, gradient) for gradient in gradients]
        return gradients
