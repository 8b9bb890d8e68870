"""The options of saving and loading. Most are about devices and speed, and change nothing here."""

from typing import Any

from _tracelab import unsupported
from tensorflow._core import export

_THIS_DEVICE = ("job:localhost", "cpu:0", "device:cpu:0")


def _refuse_if_given(**options: Any) -> None:
    for name, value in options.items():
        if value:
            unsupported(f"the saving or loading option `{name}`")


def _local_device(device: str | None) -> str | None:
    if device is not None and device.lower().strip("/") not in _THIS_DEVICE:
        unsupported(f"reading or writing files on the device {device!r}")
    return device


class _Options:
    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        unsupported(f"reading `{type(self).__name__}.{name}`")


@export("saved_model.SaveOptions")
class SaveOptions(_Options):
    __module__ = "tensorflow.python.saved_model.save_options"

    def __init__(
        self,
        namespace_whitelist: list[str] | None = None,
        save_debug_info: bool = False,
        function_aliases: dict[str, Any] | None = None,
        experimental_debug_stripper: bool = False,
        experimental_io_device: str | None = None,
        experimental_variable_policy: object = None,
        experimental_custom_gradients: bool = True,
        experimental_image_format: bool = False,
        experimental_skip_saver: bool = False,
        experimental_sharding_callback: object = None,
        extra_tags: object = None,
    ) -> None:
        _refuse_if_given(
            save_debug_info=save_debug_info,
            function_aliases=function_aliases,
            experimental_debug_stripper=experimental_debug_stripper,
            experimental_variable_policy=experimental_variable_policy,
            experimental_image_format=experimental_image_format,
            experimental_skip_saver=experimental_skip_saver,
            experimental_sharding_callback=experimental_sharding_callback,
            extra_tags=extra_tags,
        )
        self.namespace_whitelist = namespace_whitelist
        self.experimental_io_device = _local_device(experimental_io_device)
        self.experimental_custom_gradients = experimental_custom_gradients


@export("saved_model.LoadOptions")
class LoadOptions(_Options):
    __module__ = "tensorflow.python.saved_model.load_options"

    def __init__(
        self,
        allow_partial_checkpoint: bool = False,
        experimental_io_device: str | None = None,
        experimental_skip_checkpoint: bool = False,
        experimental_variable_policy: object = None,
        experimental_load_function_aliases: bool = False,
    ) -> None:
        _refuse_if_given(
            allow_partial_checkpoint=allow_partial_checkpoint,
            experimental_skip_checkpoint=experimental_skip_checkpoint,
            experimental_variable_policy=experimental_variable_policy,
            experimental_load_function_aliases=experimental_load_function_aliases,
        )
        self.experimental_io_device = _local_device(experimental_io_device)


@export("train.CheckpointOptions")
class CheckpointOptions(_Options):
    __module__ = "tensorflow.python.checkpoint.checkpoint_options"

    def __init__(
        self,
        experimental_io_device: str | None = None,
        experimental_enable_async_checkpoint: bool = False,
        experimental_write_callbacks: object = None,
        enable_async: bool = False,
        experimental_skip_slot_variables: bool = False,
        experimental_sharding_callback: object = None,
    ) -> None:
        """A write that may end later ends at once."""
        _refuse_if_given(
            experimental_write_callbacks=experimental_write_callbacks,
            experimental_skip_slot_variables=experimental_skip_slot_variables,
            experimental_sharding_callback=experimental_sharding_callback,
        )
        self.experimental_io_device = _local_device(experimental_io_device)
        self.enable_async = enable_async or experimental_enable_async_checkpoint


def check_options(options: object, cls: type) -> None:
    """An option that was set after the object was made is refused like any other."""
    if options is None:
        return
    if not isinstance(options, cls):
        unsupported(f"a {type(options).__name__} in place of {cls.__name__}")
    cls(**vars(options))
