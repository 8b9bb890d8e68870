"""Carries the values of a call between another language and Python.

The caller writes its arguments as Python source, in which `tensor` takes elements from `attachment`.
The result goes back as JSON, a zero byte, and the elements of its tensors. In the JSON, whatever is
not a plain literal is a pair of its kind and its content.
"""

from typing import Any

from _tracelab import with_fix

attachment = b""

_LARGEST_EXACT_INTEGER = 2**53 - 1
_ESCAPES = {code: f"\\u{code:04x}" for code in [*range(32), ord('"'), ord("\\")]}


def tensor(dtype: str, shape: list[int], elements: slice | list[Any]) -> Any:
    import numpy as np
    import tensorflow as tf

    if isinstance(elements, slice):
        return tf.constant(np.frombuffer(attachment[elements], dtype).reshape(shape))
    return tf.constant(elements, dtype, shape)


def reply(result: object) -> bytes:
    elements: list[bytes] = []
    return b"\0".join([_encode(result, elements).encode(), b"".join(elements)])


def _quote(text: str) -> str:
    return f'"{text.translate(_ESCAPES)}"'


def _encode(value: Any, elements: list[bytes]) -> str:
    def each(items: Any) -> str:
        return f"[{','.join([_encode(item, elements) for item in items])}]"

    match value:
        case None:
            return "null"
        case bool():
            return "true" if value else "false"
        case str():
            return _quote(value)
        case bytes():
            return _quote(value.decode(errors="replace"))
        case int() if abs(value) > _LARGEST_EXACT_INTEGER:
            return f'["bigint","{value:d}"]'
        case int() | float():
            return f'["number","{float(value)}"]'
        case list() | tuple():
            return f'["list",{each(value)}]'
        case dict():
            return f'["dict",{each([(str(key), item) for key, item in value.items()])}]'
    dtype, shape, content = _tensor_parts(value, elements)
    return f'["tensor",{each([dtype, shape, content])}]'


def _tensor_parts(value: Any, elements: list[bytes]) -> tuple[str, list[int], int | list[Any]]:
    """The content is the elements, or how many bytes they take at the end of `elements`."""
    import numpy as np
    import tensorflow as tf

    if not isinstance(value, (tf.Tensor, tf.Variable, np.ndarray, np.generic)):
        error = TypeError(f"A `{type(value).__name__}` cannot be returned to JavaScript")
        raise with_fix(error, "Return tensors, numbers or strings, or lists and dicts of them.")
    value = tf.convert_to_tensor(value)
    shape = value.shape.as_list()
    if value.dtype == tf.float16:
        value = tf.cast(value, tf.float32)
    flat = tf.reshape(value, [-1]).numpy()
    if value.dtype in (tf.bool, tf.string):
        return value.dtype.name, shape, flat.tolist()
    elements.append(flat.tobytes())
    return value.dtype.name, shape, len(elements[-1])
