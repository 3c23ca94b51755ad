"""A very short training run. It needs torch, which CI installs: pip install -e ".[train]"."""

import numpy as np
import pytest

from tienlen.bots.evaluator.weights import file_name, load_weights
from tienlen.engine.options import Suits


@pytest.fixture(params=Suits)
def train(request, tmp_path, monkeypatch):
    pytest.importorskip("torch", exc_type=ModuleNotFoundError)
    from tools.train import __main__ as command
    from tools.train import learner, selfplay, tables

    for module in (command, selfplay):
        monkeypatch.setattr(module, "TABLES", 64)
    for module in (command, learner):
        monkeypatch.setattr(module, "BATCH", 128)
    monkeypatch.setattr(tables, "RARE_TABLES", 20)
    monkeypatch.setattr(learner, "UNITS", learner.Units(32, 48, 32, 16, 16, 8))
    monkeypatch.setattr(command, "WARM_UP", 1500)
    monkeypatch.setattr(selfplay, "MEMORY", 1 << 14)

    def run(deals):
        command.train(request.param, tmp_path, deals, seed=0)
        return load_weights(tmp_path / file_name(request.param), request.param)

    return run


def test_training_learns_resumes_and_writes_weights_that_the_game_reads(train, tmp_path, monkeypatch):
    import torch

    from tools.train import learner

    errors, step = [], learner.Learner.step

    def noting_the_error(self, rate):
        losses = step(self, rate)
        errors.append(losses[0])
        return losses

    monkeypatch.setattr(learner.Learner, "step", noting_the_error)
    early = train(60)
    assert np.mean(errors[-10:]) < 0.7 * np.mean(errors[:3])

    late = train(90)
    assert torch.load(next(tmp_path.glob("*.pt")), weights_only=True)["steps"] == len(errors)
    assert all(np.isfinite(late[name]).all() and (late[name] != early[name]).any() for name in early)

    monkeypatch.setattr(learner, "layout", lambda _suits: ["something else"])
    with pytest.raises(SystemExit, match="another layout"):
        train(100)
