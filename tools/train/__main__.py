"""Train the evaluator from nothing: by self-play, then from the search. Run it again to resume."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from tienlen.bots.evaluator.weights import file_name, load_weights
from tienlen.engine.options import Suits
from tools.train.forks import Forks
from tools.train.learner import BATCH, Learner
from tools.train.selfplay import TABLES, SelfPlay


class Stage(NamedTuple):
    name: str
    deals: dict[Suits, int]
    peak_rate: float
    exploring: float  # scales the part of the noise in the moves that fades as the stage goes on
    follows: str | None = None  # the stage whose weights it starts from, and improves by search


STAGES = (
    Stage("self-play", {Suits.ANY: 800_000, Suits.FOLLOW: 150_000}, 2e-3, 1),
    Stage("search", {Suits.ANY: 50_000, Suits.FOLLOW: 6_000}, 5e-4, 0, follows="self-play"),
)
REUSE = 1.5  # how often a decision is learnt from, on average
WARM_UP = 20_000  # decisions in memory before learning starts
REPORT_EVERY = 60  # seconds


def train(stage: Stage, suits: Suits, folder: Path, deals: int, seed: int) -> None:
    torch.set_num_threads(1)  # the matrices are too small to share out
    exported = folder / stage.name / file_name(suits)
    exported.parent.mkdir(parents=True, exist_ok=True)
    checkpoint = exported.with_suffix(".pt")
    saved = torch.load(checkpoint, weights_only=True) if checkpoint.exists() else None
    forks = Forks(suits, seed) if stage.follows else None
    play = SelfPlay(suits, seed + STAGES.index(stage) + (saved["deals"] if saved else 0), forks)
    learner = Learner(suits, play.memory, seed)
    try:
        if saved:
            learner.restore(saved)
            play.deals = saved["deals"]
        elif stage.follows:
            learner.start_from(load_weights(folder / stage.follows / file_name(suits), suits))
    except ValueError as fault:
        raise SystemExit(f"{checkpoint}: {fault}") from fault
    owed, losses = 0.0, []
    reported, reported_deals = time.process_time(), play.deals
    while play.deals < deals:
        left = 1 - play.deals / deals
        noise = stage.exploring * left
        play.step(learner.current(), temperature=0.004 + 0.01 * noise, blunders=0.005 + 0.03 * noise)
        owed += REUSE * TABLES * (play.memory.written > WARM_UP)
        while owed >= BATCH:
            owed -= BATCH
            rate = stage.peak_rate * min(left + 0.02, learner.optimiser.steps / 50)
            losses.append(learner.step(rate, forks))
        spent = time.process_time() - reported
        if spent > REPORT_EVERY or play.deals >= deals:
            torch.save(learner.snapshot() | {"deals": play.deals}, checkpoint.with_suffix(".tmp"))
            checkpoint.with_suffix(".tmp").replace(checkpoint)
            learner.export(exported)
            speed = (play.deals - reported_deals) / spent
            error, gain, likelihood_gain = np.mean(losses or [(np.nan,) * 3], axis=0)
            print(
                f"{stage.name}, suits {suits}: {play.deals:,} of {deals:,} deals, {speed:.0f} a second, "
                f"{max(deals - play.deals, 0) / max(speed, 1) / 60:.0f} min left; "
                f"value error {error:.4f}, belief gain {gain:.4f}, likelihood gain {likelihood_gain:.3f}",
                flush=True,
            )
            reported, reported_deals, losses = time.process_time(), play.deals, []


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument(
        "--folder", type=Path, default=Path("build/train"), help="for checkpoints and weights"
    )
    parser.add_argument(
        "--suits", type=Suits, choices=list(Suits), help="only this network; default: each in turn"
    )
    parser.add_argument(
        "--stage", choices=[stage.name for stage in STAGES], help="only this one; default: each in turn"
    )
    parser.add_argument("--deals", type=int, help="the length of each stage")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args(arguments)
    torch.set_flush_denormal(True)
    for suits in [flags.suits] if flags.suits else Suits:
        for stage in STAGES:
            if flags.stage in (None, stage.name):
                train(stage, suits, flags.folder, flags.deals or stage.deals[suits], flags.seed)
    print(f"The weights to ship are those in {flags.folder / STAGES[-1].name}: copy them to assets/bots/.")


if __name__ == "__main__":
    main()
