"""Runs programs with real TensorFlow, one after another in this process.

Each line of the standard input is the path of a NAME.py, whose output goes to NAME.out.
"""

import gc
import logging
import os
import runpy
import sys
import warnings
from pathlib import Path

os.environ.update(TF_CPP_MIN_LOG_LEVEL="3", TF_ENABLE_ONEDNN_OPTS="0", CUDA_VISIBLE_DEVICES="")

import tensorflow as tf

VERSION = "2.19.1"


def run(program: Path) -> None:
    unfinished = program.with_suffix(".part")
    with unfinished.open("wb") as output:
        # tf.print writes to the descriptor, past sys.stderr.
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
        try:
            runpy.run_path(str(program), run_name="__main__")
        except Exception as error:  # noqa: BLE001
            print("! uncaught", type(error).__name__)
    unfinished.rename(program.with_suffix(".out"))


def main() -> None:
    if tf.__version__ != VERSION:
        sys.exit(f"This is TensorFlow {tf.__version__}, and Tracelab follows {VERSION}.")
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)
    sys.stdout.reconfigure(line_buffering=True)
    tf.config.threading.set_intra_op_parallelism_threads(1)
    # Collections would walk all of TensorFlow, again and again.
    gc.disable()
    for line in sys.stdin.read().splitlines():
        run(Path(line))


main()
