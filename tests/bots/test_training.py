"""A very short training run. It needs torch, which CI installs: pip install -e ".[train]"."""

import shutil

import numpy as np
import pytest

from tienlen.bots.evaluator.shipped import Network, network_for
from tienlen.bots.evaluator.weights import load_weights, weights_for
from tienlen.engine import Rules
from tienlen.engine.options import Suits
from tienlen.resources import asset_path


@pytest.fixture
def small(monkeypatch):
    pytest.importorskip("torch", exc_type=ModuleNotFoundError)
    from tools.train import __main__ as command
    from tools.train import learner, memory, mimics, selfplay, tables

    for module, name, value in (
        (command, "TABLES", 64),
        (selfplay, "TABLES", 64),
        (command, "BATCH", 128),
        (learner, "BATCH", 128),
        (learner, "UNITS", learner.Units(32, 48, 32, 16, 16, 8, 16, 8)),
        (command, "WARM_UP", 1500),
        (memory, "MEMORY", 1 << 14),
        (mimics, "TOGETHER", 32),
        (tables, "RARE_TABLES", 20),
        (tables, "RESIZED_TABLES", 10),
        (tables, "PRICE_LISTS", 3),
    ):
        monkeypatch.setattr(module, name, value)
    return command


@pytest.mark.parametrize("network", [Network.SUITS_ANY, Network.SUITS_FOLLOW])
def test_training_learns_resumes_and_writes_weights_that_the_game_reads(
    small, network, tmp_path, monkeypatch
):
    import torch

    from tools.train import learner

    errors, step = [], learner.Learner.step

    def train(deals):
        small.main(["--network", network, "--folder", str(tmp_path), "--deals", str(deals), "--watched", "4"])
        return load_weights(tmp_path / network.file_name, network.suits)

    def noting_the_error(self, rate):
        losses = step(self, rate)
        errors.append(losses[0])
        return losses

    monkeypatch.setattr(learner.Learner, "step", noting_the_error)
    early = train(60)
    assert np.mean(errors[-10:]) < 0.7 * np.mean(errors[:3])

    late = train(90)
    assert torch.load(next(tmp_path.glob("*.pt")), weights_only=True)["steps"] == len(errors)
    for name in early:
        assert np.isfinite(late[name]).all()
        assert (late[name] != early[name]).any() != name.startswith("mimic")

    monkeypatch.setattr(learner, "layout", lambda _suits: ["something else"])
    with pytest.raises(SystemExit, match="another layout"):
        train(100)


def test_the_mimics_learn_from_watching(small):
    from tools.train.learner import fresh_weights
    from tools.train.mimics import train_mimics

    small.torch.manual_seed(0)
    chances = train_mimics(fresh_weights(Suits.ANY), Network.SUITS_ANY, 25, seed=0)
    assert min(chances) > 0.45  # by chance, about 0.3


@pytest.mark.parametrize(
    ("network", "preset"), [(Network.OTHER_STAKES, "standard"), (Network.DEAR_FOLLOW, "northern")]
)
def test_a_network_for_other_prices_goes_on_from_the_usual_one_at_its_own_tables(
    network, preset, small, tmp_path, monkeypatch
):
    usual = Rules.preset(preset)
    started = []
    monkeypatch.setattr(small, "train", lambda _network, start, *_: started.append(start))
    shutil.copy(asset_path("bots", network_for(usual).file_name), tmp_path)
    small.main(["--network", network, "--folder", str(tmp_path)])
    assert np.array_equal(started[0]["output"], weights_for(usual)["output"])
    positions = small.SelfPlay(network, 0).positions
    assert {network_for(each.state.kernel.rules) for each in positions} == {network}


def test_weights_to_improve_must_be_there(small, tmp_path):
    with pytest.raises(SystemExit, match="cannot read"):
        small.main(["--improve", str(tmp_path), "--folder", str(tmp_path)])


def test_with_no_trust_in_the_network_each_decision_is_labelled_with_its_deals_result(small, monkeypatch):
    """Seats go out and chops are settled between decisions, and the labels must follow that."""
    from tienlen.bots.evaluator.batch import Price
    from tools.train import memory, selfplay

    monkeypatch.setattr(memory, "TD_LAMBDA", 1)
    play, scores, settled = selfplay.SelfPlay(Network.SUITS_ANY, 0), {}, {}
    add, finish = play.memory.add, play.memory.finish

    def adding(outcomes, _chosen):
        rows = add(outcomes, outcomes.batch.best(outcomes.points))
        settled.update(zip(rows.tolist(), outcomes.batch.prices[Price.SETTLED], strict=True))
        return rows

    def finishing(deals):
        for state, seats in deals:
            scores.update({row: state.scores()[seat] for seat, rows in seats.items() for row in rows})
        finish(deals)

    play.memory.add, play.memory.finish = adding, finishing
    monkeypatch.setattr(selfplay, "as_played", lambda _batch, _weights, seeming: seeming)
    while play.deals < 40:
        play.step(weights_for(Rules()), temperature=0, blunders=0)
    for row, score in scores.items():
        labels = play.memory.labels[row]
        prices = labels[memory.Label.PRICES]
        points = (
            prices[Price.PLACES] @ labels[memory.Label.PLACES]
            + prices[Price.UNITS] @ labels[memory.Label.AMOUNTS]
        )
        assert points + settled[row] == pytest.approx(score, abs=0.01)
