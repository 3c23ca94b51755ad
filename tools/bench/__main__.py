"""Run the benchmarks, each in a fresh process."""

import argparse
import subprocess
import sys

from tools.bench import big_hands, engine, frames, memory, saving, window
from tools.bench.screen import FULL_HD, ULTRA_HD

BENCHMARKS = {
    "engine": lambda flags: engine.measure(),
    "big-hands": lambda flags: big_hands.measure(),
    "saving": lambda flags: saving.measure(),
    "start": lambda flags: window.first_frame(flags.command),
    "idle": lambda flags: window.idle(flags.command),
    "frames": lambda flags: frames.measure(FULL_HD, flags.seconds),
    "frames-4k": lambda flags: frames.measure(ULTRA_HD, flags.seconds),
    "memory": lambda flags: memory.measure(flags.deals),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=BENCHMARKS)
    parser.add_argument("--deals", type=int, default=1000, help="for the memory benchmark")
    parser.add_argument("--seconds", type=int, default=90, help="for the frames benchmarks")
    parser.add_argument(
        "--command", nargs="+", default=[sys.executable, "-m", "tienlen"], help="the game to start"
    )
    flags = parser.parse_args()
    if flags.only:
        BENCHMARKS[flags.only](flags)
        return
    for name in BENCHMARKS:
        subprocess.run([sys.executable, "-m", "tools.bench", name, *sys.argv[1:]], check=True)


if __name__ == "__main__":
    main()
