"""tf.random.Generator, which keeps its place in the stream in a variable."""

from typing import Any, Self

from tensorflow._core import (
    Tensor,
    Variable,
    convert_to_tensor,
    export,
    exported,
    float32,
    int32,
    int64,
    op_scope,
    raw,
    uint64,
)
from tensorflow._random.stateless import PHILOX, algorithm_number, draw_normal, draw_uniform

# Two words of counter, then the key.
_STATE_SIZE = 3


def _signed(word: Any) -> Any:
    return (word + 2**63) % 2**64 - 2**63 if isinstance(word, int) else word


def _as_words(words: Any) -> Tensor:
    if isinstance(words, list | tuple):
        words = convert_to_tensor([_signed(word) for word in words], dtype_hint=int64)
    return raw.Reshape(exported("cast")(words, int64), [-1])


def _state_from_seed(seed: Any) -> Tensor:
    if isinstance(seed, int):
        seed = [seed >> 64 * place for place in range(_STATE_SIZE)]
    words = _as_words(seed)[:_STATE_SIZE]
    return raw.Pad(words, [[_STATE_SIZE - words.shape[0], 0]])


@export("random.Generator", "random.experimental.Generator")
class Generator:
    __lacks__ = "binomial from_key_counter reset_from_key_counter"

    def __init__(self, copy_from: Any = None, state: Any = None, alg: Any = None) -> None:
        if copy_from is not None:
            state, alg = copy_from.state.read_value(), copy_from.algorithm
        self.algorithm = algorithm_number(alg)
        if not isinstance(state, Variable):
            state = Variable(_as_words(state), trainable=False, name="random_generator/StateVar")
        state.shape.assert_is_compatible_with([_STATE_SIZE])
        self.state = state

    def _saved_children(self, for_saved_model: bool) -> dict[str, Any]:
        return {"_state_var": self.state}

    @classmethod
    def from_state(cls, state: Any, alg: Any) -> Self:
        return cls(state=state, alg=alg)

    @classmethod
    def from_seed(cls, seed: Any, alg: Any = None) -> Self:
        return cls(state=_state_from_seed(seed), alg=alg or PHILOX)

    @classmethod
    def from_non_deterministic_state(cls, alg: Any = None) -> Self:
        return cls.from_seed(raw.RandomUniformInt([_STATE_SIZE], -(2**63), 2**63 - 1), alg)

    @property
    def key(self) -> Tensor:
        return self.state[-1]

    def reset(self, state: Any) -> None:
        self.state.assign(_as_words(state))

    def reset_from_seed(self, seed: Any) -> None:
        self.state.assign(_state_from_seed(seed))

    def skip(self, delta: Any) -> Tensor:
        cast = exported("cast")
        return raw.RngReadAndSkip(
            self.state.handle, cast(self.algorithm, int32), cast(delta, uint64)
        )

    def _reserve(self, shape: Tensor) -> tuple[Tensor, Tensor, int]:
        words = self.skip(exported("reduce_prod")(shape))
        counter = raw.Bitcast(words[:2], type=uint64)
        return raw.Bitcast(words[2:3], type=uint64), counter, self.algorithm

    def normal(
        self,
        shape: Any,
        mean: Any = 0.0,
        stddev: Any = 1.0,
        dtype: Any = float32,
        name: str | None = None,
    ) -> Tensor:
        with op_scope(name, "stateful_normal") as scope:
            return draw_normal(
                raw.StatelessRandomNormalV2, self._reserve, shape, mean, stddev, dtype, scope
            )

    def truncated_normal(
        self,
        shape: Any,
        mean: Any = 0.0,
        stddev: Any = 1.0,
        dtype: Any = float32,
        name: str | None = None,
    ) -> Tensor:
        with op_scope(name, "truncated_normal") as scope:
            return draw_normal(
                raw.StatelessTruncatedNormalV2, self._reserve, shape, mean, stddev, dtype, scope
            )

    def uniform(
        self,
        shape: Any,
        minval: Any = 0,
        maxval: Any = None,
        dtype: Any = float32,
        name: str | None = None,
    ) -> Tensor:
        with op_scope(name, "stateful_uniform") as scope:
            return draw_uniform(self._reserve, shape, minval, maxval, dtype, scope)

    def uniform_full_int(self, shape: Any, dtype: Any = uint64, name: str | None = None) -> Tensor:
        return self.uniform(shape, None, None, dtype, name or "stateful_uniform_full_int")

    def make_seeds(self, count: int = 1) -> Tensor:
        keys = self.uniform_full_int([count], int64)
        return raw.Pack([keys, raw.ZerosLike(keys)])

    def split(self, count: int = 1) -> list["Generator"]:
        keys = raw.Unpack(self.uniform_full_int([count], int64), num=count)
        return [Generator(state=[0, 0, key], alg=self.algorithm) for key in keys]


_global_generators: list[Generator] = []


@export("random.get_global_generator", "random.experimental.get_global_generator")
def get_global_generator() -> Generator:
    if not _global_generators:
        with exported("init_scope")():
            _global_generators.append(Generator.from_non_deterministic_state())
    return _global_generators[0]


@export("random.set_global_generator", "random.experimental.set_global_generator")
def set_global_generator(generator: Generator) -> None:
    _global_generators[:] = [generator]
