"""Train the evaluator's networks from nothing by self-play. Run it again to resume."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from tienlen.bots.evaluator.weights import file_name
from tienlen.engine.options import Suits
from tools.train.learner import BATCH, Learner
from tools.train.selfplay import TABLES, SelfPlay

DEALS = {Suits.ANY: 800_000, Suits.FOLLOW: 150_000}
PEAK_RATE = 2e-3
REUSE = 1.5  # how often a decision is learnt from, on average
WARM_UP = 20_000  # decisions in memory before learning starts
REPORT_EVERY = 60  # seconds


def train(suits: Suits, folder: Path, deals: int, seed: int) -> None:
    torch.set_num_threads(1)  # the matrices are too small to share out
    checkpoint = (folder / file_name(suits)).with_suffix(".pt")
    saved = torch.load(checkpoint, weights_only=True) if checkpoint.exists() else None
    play = SelfPlay(suits, seed + (saved["deals"] if saved else 0))
    learner = Learner(suits, play.memory, seed)
    if saved:
        try:
            learner.restore(saved)
        except ValueError as fault:
            raise SystemExit(f"{checkpoint}: {fault}") from fault
        play.deals = saved["deals"]
    owed, losses = 0.0, []
    reported, reported_deals = time.process_time(), play.deals
    while play.deals < deals:
        left = 1 - play.deals / deals
        play.step(learner.current(), temperature=0.004 + 0.01 * left, blunders=0.005 + 0.03 * left)
        owed += REUSE * TABLES * (play.memory.written > WARM_UP)
        while owed >= BATCH:
            owed -= BATCH
            losses.append(learner.step(PEAK_RATE * min(left + 0.02, learner.optimiser.steps / 50)))
        spent = time.process_time() - reported
        if spent > REPORT_EVERY or play.deals >= deals:
            torch.save(learner.snapshot() | {"deals": play.deals}, checkpoint.with_suffix(".tmp"))
            checkpoint.with_suffix(".tmp").replace(checkpoint)
            learner.export(folder / file_name(suits))
            speed = (play.deals - reported_deals) / spent
            error, gain, likelihood_gain = np.mean(losses or [(np.nan,) * 3], axis=0)
            print(
                f"suits {suits}: {play.deals:,} of {deals:,} deals, {speed:.0f} a second, "
                f"{max(deals - play.deals, 0) / max(speed, 1) / 60:.0f} min left; "
                f"value error {error:.4f}, belief gain {gain:.4f}, likelihood gain {likelihood_gain:.3f}",
                flush=True,
            )
            reported, reported_deals, losses = time.process_time(), play.deals, []
    print(f"To ship these weights, copy {folder / file_name(suits)} to assets/bots/.")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument(
        "--folder", type=Path, default=Path("build/train"), help="for checkpoints and weights"
    )
    parser.add_argument(
        "--suits", type=Suits, choices=list(Suits), help="only this network; default: each in turn"
    )
    parser.add_argument("--deals", type=int, help="the length of a network's whole run")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args(arguments)
    flags.folder.mkdir(parents=True, exist_ok=True)
    torch.set_flush_denormal(True)
    for suits in [flags.suits] if flags.suits else Suits:
        train(suits, flags.folder, flags.deals or DEALS[suits], flags.seed)


if __name__ == "__main__":
    main()
