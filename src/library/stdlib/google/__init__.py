"""Only for protobuf's text_format, which reads what tf.io.write_graph writes."""

from _tracelab import unsupported


def __getattr__(name: str) -> object:
    if name.startswith("_"):
        raise AttributeError(name)
    unsupported(f"`{name}` of Google's packages")
