"""What programs ask about their installation. There is one device, a CPU."""

from collections import namedtuple
from typing import Any

from tensorflow._core import export

PhysicalDevice = namedtuple("PhysicalDevice", "name device_type")
LogicalDevice = namedtuple("LogicalDevice", "name device_type")

export("version.VERSION")("2.19.1")


@export(
    "config.list_physical_devices",
    "config.get_visible_devices",
    "config.experimental.list_physical_devices",
)
def list_physical_devices(device_type: str | None = None) -> list[PhysicalDevice]:
    return [PhysicalDevice("/physical_device:CPU:0", "CPU")] if device_type in (None, "CPU") else []


@export("config.list_logical_devices", "config.experimental.list_logical_devices")
def list_logical_devices(device_type: str | None = None) -> list[LogicalDevice]:
    return [LogicalDevice("/device:CPU:0", "CPU")] if device_type in (None, "CPU") else []


@export("test.is_built_with_cuda", "test.is_built_with_gpu_support")
def is_built_with_cuda() -> bool:
    return False


@export("test.gpu_device_name")
def gpu_device_name() -> str:
    return ""


@export("get_logger")
def get_logger() -> Any:
    import logging

    return logging.getLogger("tensorflow")
