"""The update rules. Their ops come in Keras's order, so that results round alike."""

from collections.abc import Sequence
from typing import Any

import tensorflow as tf
from keras import initializers, ops
from keras.optimizers._optimizer import Optimizer, map_rows


def _scaled(gradient: Any, factor: Any) -> Any:
    return map_rows(lambda rows: tf.multiply(rows, factor), gradient)


class _Rule(Optimizer):
    """An optimizer with slots: variables of its own, in the shape of each that it trains."""

    _slot_initializer: Any = "zeros"

    def _slot_groups(self) -> list[str]:
        """The slots' names. Those of one group are created together for each variable."""
        raise NotImplementedError

    def _step(self, gradient: Any, variable: Any, rate: Any, *slots: Any) -> None:
        raise NotImplementedError

    def build(self, variables: Sequence[Any]) -> None:
        if self.built:
            return
        super().build(variables)
        self._slots: list[list[Any]] = [[] for _ in variables]
        for group in self._slot_groups():
            for slots, variable in zip(self._slots, variables):
                for name in group.split():
                    slots.append(
                        self.add_variable_from_reference(variable, name, self._slot_initializer)
                    )

    def update_step(self, gradient: Any, variable: Any, learning_rate: Any) -> None:
        rate = ops.cast(learning_rate, variable.dtype)
        gradient = map_rows(lambda rows: ops.cast(rows, variable.dtype), gradient)
        slots = self._slots[self._get_variable_index(variable)]
        self._step(gradient, variable, rate, *(slot.value for slot in slots))


class SGD(_Rule):
    __lacks__ = "momentums"

    def __init__(
        self,
        learning_rate: Any = 0.01,
        momentum: float = 0.0,
        nesterov: bool = False,
        *others: Any,
        **keywords: Any,
    ) -> None:
        super().__init__(learning_rate, *others, **keywords)
        if not isinstance(momentum, float) or not 0 <= momentum <= 1:
            raise ValueError(f"The momentum must be a float from 0 to 1, not {momentum!r}")
        self.momentum, self.nesterov = momentum, nesterov

    def _slot_groups(self) -> list[str]:
        return ["momentum"] if self.momentum else []

    def _step(self, gradient: Any, variable: Any, rate: Any, *slots: Any) -> None:
        if not slots:
            self.assign_sub(variable, _scaled(gradient, rate))
            return
        (velocity,) = slots
        momentum = tf.cast(self.momentum, variable.dtype)

        def advanced() -> Any:
            return tf.subtract(tf.multiply(velocity, momentum), _scaled(gradient, rate))

        self.assign(velocity, advanced())
        self.assign_add(variable, advanced() if self.nesterov else velocity)


class Adam(_Rule):
    def __init__(
        self,
        learning_rate: Any = 0.001,
        beta_1: float = 0.9,
        beta_2: float = 0.999,
        epsilon: float = 1e-7,
        amsgrad: bool = False,
        *others: Any,
        **keywords: Any,
    ) -> None:
        super().__init__(learning_rate, *others, **keywords)
        self.beta_1, self.beta_2, self.epsilon, self.amsgrad = beta_1, beta_2, epsilon, amsgrad

    def _slot_groups(self) -> list[str]:
        return ["momentum velocity"] + ["velocity_hat"] * self.amsgrad

    def _step(self, gradient: Any, variable: Any, rate: Any, *slots: Any) -> None:
        mean, square = slots[:2]
        step = tf.cast(self.iterations + 1, variable.dtype)
        mean_bias, square_bias = (
            tf.pow(tf.cast(beta, variable.dtype), step) for beta in (self.beta_1, self.beta_2)
        )
        rate = rate * tf.sqrt(1 - square_bias) / (1 - mean_bias)
        self.assign_add(mean, tf.multiply(tf.subtract(gradient, mean), 1 - self.beta_1))
        squared = map_rows(tf.square, gradient)
        self.assign_add(square, tf.multiply(tf.subtract(squared, square), 1 - self.beta_2))
        if self.amsgrad:
            self.assign(slots[2], tf.maximum(slots[2], square))
        self.assign_sub(
            variable, tf.multiply(mean, rate) / tf.add(tf.sqrt(slots[-1]), self.epsilon)
        )


class AdamW(Adam):
    def __init__(
        self, learning_rate: Any = 0.001, weight_decay: float = 0.004, *others: Any, **keywords: Any
    ) -> None:
        super().__init__(learning_rate, *others, weight_decay=weight_decay, **keywords)


class RMSprop(_Rule):
    def __init__(
        self,
        learning_rate: Any = 0.001,
        rho: float = 0.9,
        momentum: float = 0.0,
        epsilon: float = 1e-7,
        centered: bool = False,
        *others: Any,
        **keywords: Any,
    ) -> None:
        super().__init__(learning_rate, *others, **keywords)
        self.rho, self.momentum, self.epsilon, self.centered = rho, momentum, epsilon, centered

    def _slot_groups(self) -> list[str]:
        return (
            ["velocity"] + ["momentum"] * (self.momentum > 0) + ["average_gradient"] * self.centered
        )

    def _step(self, gradient: Any, variable: Any, rate: Any, *slots: Any) -> None:
        def blend(average: Any, newest: Any) -> None:
            self.assign(average, tf.add(average * self.rho, _scaled(newest, 1 - self.rho)))

        spread = slots[0]
        blend(spread, map_rows(tf.square, gradient))
        if self.centered:
            blend(slots[-1], gradient)
            spread = spread - tf.square(slots[-1])
        change = tf.convert_to_tensor(_scaled(gradient, rate)) / tf.sqrt(spread + self.epsilon)
        if self.momentum > 0:
            self.assign(slots[1], slots[1] * self.momentum + change)
            change = slots[1]
        self.assign_sub(variable, change)


class Adagrad(_Rule):
    def __init__(
        self,
        learning_rate: Any = 0.001,
        initial_accumulator_value: float = 0.1,
        epsilon: float = 1e-7,
        *others: Any,
        **keywords: Any,
    ) -> None:
        super().__init__(learning_rate, *others, **keywords)
        self.initial_accumulator_value, self.epsilon = initial_accumulator_value, epsilon
        self._slot_initializer = initializers.Constant(initial_accumulator_value)

    def _slot_groups(self) -> list[str]:
        return ["accumulator"]

    def _step(self, gradient: Any, variable: Any, rate: Any, *slots: Any) -> None:
        self.assign_add(slots[0], map_rows(tf.square, gradient))
        change = tf.convert_to_tensor(_scaled(gradient, rate))
        self.assign_sub(variable, change / tf.sqrt(slots[0] + self.epsilon))
