"""Train the evaluator: first its mimics of Easy and Normal, then by self-play. Run it again to resume."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from tienlen.bots.evaluator.network import MIMICKED, Weights
from tienlen.bots.evaluator.shipped import Network
from tienlen.bots.evaluator.weights import load_weights, save_weights
from tools.train.learner import BATCH, Learner, fresh_weights
from tools.train.mimics import train_mimics
from tools.train.selfplay import TABLES, SelfPlay
from tools.train.tables import GOES_ON_FROM

DEALS = {
    Network.SUITS_ANY: 1_400_000,
    Network.SUITS_FOLLOW: 400_000,
    Network.OTHER_STAKES: 600_000,
    Network.DEAR_FOLLOW: 450_000,
}
WATCHED_DEALS = 4000  # that the mimics learn from
REUSE = 1.25  # how often a decision is learnt from, on average
WARM_UP = 30_000  # decisions in memory before learning starts
REPORT_EVERY = 60  # seconds


def first_weights(network: Network, folder: Path, watched: int, seed: int) -> Weights:
    """Random weights, with trained mimics."""
    path, suits = folder / f"start-{network.file_name}", network.suits
    if not path.exists():
        torch.manual_seed(seed)
        weights = fresh_weights(suits)
        chances = train_mimics(weights, network, watched, seed)
        for level, chance in zip(MIMICKED, chances, strict=True):
            print(f"{network}: the mimic gives {level}'s choice a chance of {chance:.0%}", flush=True)
        save_weights({name: matrix.detach().numpy() for name, matrix in weights.items()}, suits, path)
    return load_weights(path, suits)


def train(network: Network, start: Weights, folder: Path, deals: int, seed: int, is_new: bool) -> None:
    """Weights that are not new start at a lower rate, and with less noise in the moves."""
    exported = folder / network.file_name
    checkpoint = exported.with_suffix(".pt")
    saved = torch.load(checkpoint, weights_only=True) if checkpoint.exists() else None
    play = SelfPlay(network, seed + (saved["deals"] if saved else 0))
    learner = Learner(network.suits, play.memory, seed, start)
    if saved:
        learner.restore(saved)
        play.deals = saved["deals"]
    peak_rate, exploring = (2e-3, 1.0) if is_new else (1e-3, 0.4)
    owed, losses = 0.0, []
    reported, reported_deals = time.process_time(), play.deals
    while play.deals < deals:
        left = 1 - play.deals / deals
        noise = exploring * left
        play.step(learner.current(), temperature=0.004 + 0.01 * noise, blunders=0.005 + 0.03 * noise)
        owed += REUSE * TABLES * (play.memory.written > WARM_UP)
        while owed >= BATCH:
            owed -= BATCH
            losses.append(learner.step(peak_rate * min(left + 0.02, learner.optimiser.steps / 50)))
        spent = time.process_time() - reported
        if spent > REPORT_EVERY or play.deals >= deals:
            torch.save(learner.snapshot() | {"deals": play.deals}, checkpoint.with_suffix(".tmp"))
            checkpoint.with_suffix(".tmp").replace(checkpoint)
            learner.export(exported)
            speed = (play.deals - reported_deals) / spent
            error, gain, likelihood_gain = np.mean(losses or [(np.nan,) * 3], axis=0)
            print(
                f"{network}: {play.deals:,} of {deals:,} deals, {speed:.0f} a second, "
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
        "--network", type=Network, choices=list(Network), help="only this one; default: each in turn"
    )
    parser.add_argument("--improve", type=Path, help="a folder of weights to go on from, such as assets/bots")
    parser.add_argument("--deals", type=int, help="of self-play")
    parser.add_argument("--watched", type=int, default=WATCHED_DEALS, help="deals for the mimics")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args(arguments)
    torch.set_flush_denormal(True)
    torch.set_num_threads(1)  # the matrices are too small to share out
    flags.folder.mkdir(parents=True, exist_ok=True)
    for network in [flags.network] if flags.network else Network:
        is_new = not flags.improve and network not in GOES_ON_FROM
        try:
            if is_new:
                start = first_weights(network, flags.folder, flags.watched, flags.seed)
            elif flags.improve:
                start = load_weights(flags.improve / network.file_name, network.suits)
            else:
                start = load_weights(flags.folder / GOES_ON_FROM[network].file_name, network.suits)
            train(network, start, flags.folder, flags.deals or DEALS[network], flags.seed, is_new)
        except ValueError as fault:
            raise SystemExit(f"{network}: {fault}") from fault
    print(f"To ship the weights, copy {', '.join(each.file_name for each in Network)} to assets/bots/.")


if __name__ == "__main__":
    main()
