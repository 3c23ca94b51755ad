"""A very short training run. It needs torch, which CI installs: pip install -e ".[train]"."""

import numpy as np
import pytest

from tienlen.bots.evaluator.weights import file_name, load_weights, weights_for
from tienlen.engine.options import Suits


@pytest.fixture(params=Suits)
def train(request, tmp_path, monkeypatch):
    pytest.importorskip("torch", exc_type=ModuleNotFoundError)
    from tools.train import __main__ as command
    from tools.train import forks, learner, selfplay, tables

    for module in (command, selfplay):
        monkeypatch.setattr(module, "TABLES", 64)
    for module in (command, learner):
        monkeypatch.setattr(module, "BATCH", 128)
    monkeypatch.setattr(tables, "RARE_TABLES", 20)
    monkeypatch.setattr(learner, "UNITS", learner.Units(32, 48, 32, 16, 16, 8))
    monkeypatch.setattr(command, "WARM_UP", 1500)
    monkeypatch.setattr(selfplay, "MEMORY", 1 << 14)
    monkeypatch.setattr(forks, "KEPT", 1 << 11)
    monkeypatch.setattr(learner, "FORK_BATCH", 64)

    def run(deals, stage=command.STAGES[0]):
        command.train(stage, request.param, tmp_path, deals, seed=0)
        return load_weights(tmp_path / stage.name / file_name(request.param), request.param)

    return run


def test_training_learns_resumes_and_writes_weights_that_the_game_reads(train, tmp_path, monkeypatch):
    import torch

    from tools.train import learner

    errors, step = [], learner.Learner.step

    def noting_the_error(self, rate, forks):
        losses = step(self, rate, forks)
        errors.append(losses[0])
        return losses

    monkeypatch.setattr(learner.Learner, "step", noting_the_error)
    early = train(60)
    assert np.mean(errors[-10:]) < 0.7 * np.mean(errors[:3])

    late = train(90)
    assert torch.load(next(tmp_path.glob("*/*.pt")), weights_only=True)["steps"] == len(errors)
    assert all(np.isfinite(late[name]).all() and (late[name] != early[name]).any() for name in early)

    monkeypatch.setattr(learner, "layout", lambda _suits: ["something else"])
    with pytest.raises(SystemExit, match="another layout"):
        train(100)


def test_the_search_stage_needs_the_first_stages_weights(train):
    from tools.train.__main__ import STAGES

    with pytest.raises(SystemExit, match=r"cannot read .*self-play"):
        train(1, STAGES[1])


def test_forks_teach_the_gaps_between_moves_and_not_their_shared_luck(monkeypatch):
    torch = pytest.importorskip("torch", exc_type=ModuleNotFoundError)
    from tools.train import forks, learner, selfplay, tables

    for module, name, value in (
        (selfplay, "TABLES", 24),
        (selfplay, "MEMORY", 1 << 11),
        (tables, "RARE_TABLES", 5),
        (forks, "KEPT", 1 << 10),
        (forks, "TOGETHER", 64),
        (learner, "FORK_BATCH", 64),
        (learner, "BATCH", 64),
    ):
        monkeypatch.setattr(module, name, value)
    torch.set_num_threads(1)
    found = forks.Forks(Suits.ANY, seed=0)
    play = selfplay.SelfPlay(Suits.ANY, 0, found)
    pupil = learner.Learner(Suits.ANY, play.memory, seed=0)
    pupil.start_from(weights_for(Suits.ANY))
    while not (play.memory.ready.any() and found.ready.any()):
        play.step(pupil.current(), temperature=0, blunders=0)

    def gap_error():
        pupil.rng = np.random.default_rng(0)
        return pupil.gap_error(found).item()

    before = gap_error()
    found.shares += np.random.default_rng(1).random((len(found.shares), 1))
    assert gap_error() == pytest.approx(before, rel=1e-3)
    for _ in range(9):
        pupil.step(1e-4, found)
    assert gap_error() < 0.95 * before
