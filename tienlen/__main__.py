"""The command line."""

import argparse
import gc
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from typing import NoReturn, get_args

from tienlen import __version__


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"tienlen: {message} (see tienlen --help)\n")


def _parser() -> _Parser:
    from tienlen.engine.shuffle import parse_deal_number
    from tienlen.storage.settings import Speed

    def deal_number(text: str) -> int:
        try:
            return parse_deal_number(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    parser = _Parser(
        prog="tienlen",
        description="Tiến Lên (Thirteen), the Vietnamese card game. Flags last for this run only.",
        epilog="Set TIENLEN_HOME to keep the save file in another folder.",
        allow_abbrev=False,
    )
    parser.add_argument("--deal", type=deal_number, metavar="N", help="go straight to the table with deal N")
    parser.add_argument("--speed", choices=get_args(Speed), help="the pace of animations and computer turns")
    parser.add_argument("--self-test", action="store_true", help="check this installation, with no window")
    parser.add_argument("--version", action="version", version=f"tienlen {__version__}")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()  # in a bundle, the thinking process starts here too
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every console can show Vietnamese
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # importing makes no garbage, and looking for some slows the start
    try:
        flags = _parser().parse_args(arguments)
        from tienlen.launch import launch

        gc.freeze()
    finally:
        gc.enable()
    if flags.self_test:
        from tienlen.self_test import self_test

        return self_test()
    return launch(flags.deal, flags.speed)


if __name__ == "__main__":
    sys.exit(main())
