"""The program's two outputs; streams_module.cpp defines it."""

from typing import TextIO

stdout: TextIO
stderr: TextIO
