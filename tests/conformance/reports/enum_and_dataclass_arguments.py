# Enums and frozen dataclasses are keyed by equality.
import tensorflow as tf

import dataclasses, enum
class Mode(enum.Enum):
    TRAIN = 1
    TEST = 2
@dataclasses.dataclass(frozen=True)
class Config:
    scale: float = 1.0
@tf.function
def f(x, mode, config=Config()):
    print("trace", mode, config)
    return x * config.scale if mode is Mode.TRAIN else x
one = tf.constant(1.0)
kept = Config(2.0)
f(one, Mode.TRAIN); f(one, Mode.TRAIN, Config()); f(one, Mode.TEST); f(one, Mode.TRAIN, kept); f(one, Mode.TRAIN, Config(2.0))
print(f.experimental_get_tracing_count())
