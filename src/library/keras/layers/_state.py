"""What a layer holds: its weights, its inner layers, and the losses that they add."""

from typing import Any

import tensorflow as tf
from keras import constraints, initializers, regularizers
from keras._naming import name_scope
from keras._symbolic import Rehearsal
from keras._tensors import dtype_name
from keras._tracking import Owner, TrackedDict, TrackedList, distinct
from keras._variables import Variable
from keras.metrics import Metric
from keras.random import SeedGenerator
from tensorflow import _nest as nest


class LayerState(Owner):
    name: str
    dtype: str
    built: bool
    _trainable: bool
    _losses: list[Any]
    # Those that were trainable when they joined: they come first, and follow `trainable`.
    _born_trainable: set[int]

    def _track(self, value: Any) -> Any:
        is_new = isinstance(value, Variable) and id(value) not in vars(self).get("_parts", ())
        if is_new and value.trainable:
            vars(self).setdefault("_born_trainable", set()).add(id(value))
            value.trainable = vars(self).get("_trainable", True)
        return super()._track(value)

    def add_weight(
        self,
        shape: Any = None,
        initializer: Any = None,
        dtype: Any = None,
        *,
        trainable: bool = True,
        autocast: bool = True,
        regularizer: Any = None,
        constraint: Any = None,
        aggregation: str = "none",
        name: str | None = None,
    ) -> Any:
        dtype = dtype_name(dtype or self.dtype)
        if initializer is None:
            initializer = "glorot_uniform" if "float" in dtype else "zeros"
        initializer = initializers.get(initializer)
        with name_scope(self.name, self):
            weight = Variable(
                initializer, () if shape is None else shape, dtype, trainable, name=name
            )
        weight.regularizer = regularizers.get(regularizer)
        weight.constraint = constraints.get(constraint)
        return self._track(weight)

    def _saved_children(self, for_saved_model: bool) -> dict[str, Any]:
        """As in Keras, a checkpoint passes over a layer's lists and dicts."""
        from tensorflow._saving.objects import is_trackable

        collections = (TrackedList, TrackedDict) if for_saved_model else ()
        return {
            name: value
            for name, value in vars(self).items()
            if name != "_init_arguments" and (isinstance(value, collections) or is_trackable(value))
        }

    def _inner_layers(self) -> list[Any]:
        return self._tracked(LayerState)

    def _all_layers(self) -> list[Any]:
        """Itself, and all that it holds at any depth."""
        return distinct([self, *(x for inner in self._inner_layers() for x in inner._all_layers())])

    def _own_weights(self) -> list[Variable]:
        born_trainable = vars(self).get("_born_trainable", ())
        return sorted(self._tracked(Variable), key=lambda weight: id(weight) not in born_trainable)

    @property
    def trainable(self) -> bool:
        return self._trainable

    @trainable.setter
    def trainable(self, value: object) -> None:
        self._trainable = bool(value)
        for weight in self._tracked(Variable):
            if id(weight) in vars(self).get("_born_trainable", ()):
                weight.trainable = self._trainable
        for layer in self._inner_layers():
            layer.trainable = value

    @property
    def weights(self) -> list[Variable]:
        return distinct(weight for layer in self._all_layers() for weight in layer._own_weights())

    @property
    def variables(self) -> list[Variable]:
        """The weights, and the states of random generators."""
        return distinct(
            variable
            for layer in self._all_layers()
            for variable in layer._own_weights()
            + [seeds.state for seeds in layer._tracked(SeedGenerator)]
        )

    def _with_trainable(self, wanted: bool, variables: list[Variable]) -> list[Variable]:
        return [v for v in variables if (self.trainable and v.trainable) == wanted]

    @property
    def trainable_weights(self) -> list[Variable]:
        return self._with_trainable(True, self.weights)

    @property
    def non_trainable_weights(self) -> list[Variable]:
        return self._with_trainable(False, self.weights)

    @property
    def trainable_variables(self) -> list[Variable]:
        return self._with_trainable(True, self.variables)

    @property
    def non_trainable_variables(self) -> list[Variable]:
        return self._with_trainable(False, self.variables)

    @property
    def metrics(self) -> list[Metric]:
        return [metric for layer in self._all_layers() for metric in layer._tracked(Metric)]

    def get_weights(self) -> list[Any]:
        return [weight.numpy() for weight in self.weights]

    def set_weights(self, weights: Any) -> None:
        own = self.weights
        if len(own) != len(weights):
            raise ValueError(f"'{self.name}' has {len(own)} weights now, not {len(weights)}")
        for weight, value in zip(own, weights):
            if weight.shape != value.shape:
                raise ValueError(f"{weight.path} has the shape {weight.shape}, not {value.shape}")
            weight.assign(value)

    def count_params(self) -> int:
        if not self.built:
            raise ValueError(f"'{self.name}' has no weights yet: call it, or its build, first")
        return sum(weight.shape.num_elements() for weight in self.weights)

    def add_loss(self, loss: Any) -> None:
        terms = nest.flatten(loss)
        if not all(map(tf.is_tensor, terms)):
            raise ValueError("add_loss takes tensors, inside a layer's call")
        if not Rehearsal.depth:
            self._losses.extend(terms)

    @property
    def losses(self) -> list[Any]:
        """Those of the latest call, then the penalties of the weights."""
        added = [loss for layer in self._in_order_of_losses() for loss in layer._losses]
        weights = self.trainable_weights
        return added + [w.regularizer(w) for w in weights if w.regularizer is not None]

    def _in_order_of_losses(self) -> list[Any]:
        """Keras's order for losses: the layers in order, and inside each, the last first."""
        found, pending = [self], self._inner_layers()[::-1]
        while pending:
            found.append(pending.pop())
            pending += found[-1]._inner_layers()
        return distinct(found)


LayerState._tracked_classes = (Variable, LayerState, Metric, SeedGenerator)
