"""The weights file, and playing with weights other than the shipped ones."""

import numpy as np
import pytest

from tienlen.bots.evaluator import weights as files
from tienlen.bots.evaluator.shipped import Network, network_for
from tienlen.bots.evaluator.weights import load_weights, save_weights, weights_for
from tienlen.engine import Rules
from tienlen.engine.options import Suits
from tienlen.resources import asset_path
from tools import arena


@pytest.fixture
def path(tmp_path):
    return tmp_path / "weights.npz"


def test_the_shipped_weights_are_small():
    assert sum(file.stat().st_size for file in asset_path("bots").iterdir()) < 3_000_000


def test_saved_weights_read_back(path):
    save_weights(weights_for(Rules()), Suits.ANY, path)
    read = load_weights(path, Suits.ANY)
    assert read.keys() == weights_for(Rules()).keys()
    assert all(np.array_equal(read[name], matrix) for name, matrix in weights_for(Rules()).items())


def test_weights_for_another_layout_are_refused_by_the_block_that_differs(path, monkeypatch):
    suits, first, second, *rest = files.layout(Suits.ANY)
    with monkeypatch.context() as patch:
        patch.setattr(
            files, "layout", lambda _suits: [suits, second, first, *rest]
        )  # every size is still right
        save_weights(weights_for(Rules()), Suits.ANY, path)
    with pytest.raises(ValueError, match=r"another layout.*watched_cards,.*watched_cards_steps"):
        load_weights(path, Suits.ANY)


def test_weights_for_the_other_way_with_suits_are_refused():
    with pytest.raises(ValueError, match="'suits: any' where this code has 'suits: follow'"):
        load_weights(asset_path("bots", Network.SUITS_ANY.file_name), Suits.FOLLOW)


@pytest.mark.parametrize(
    ("write", "fault"),
    [
        (lambda path: None, "cannot read"),
        (lambda path: path.write_bytes(b""), "not a file of weights"),
        (lambda path: path.write_text("hello"), "not a file of weights"),
        (lambda path: np.savez(path, **weights_for(Rules())), "does not record the layout"),
        (
            lambda path: save_weights({**weights_for(Rules()), "second": np.ones((3, 3))}, Suits.ANY, path),
            "damaged",
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_name(path, write, fault):
    write(path)
    with pytest.raises(ValueError, match=fault) as refusal:
        load_weights(path, Suits.ANY)
    assert path.name in str(refusal.value)


def test_the_arena_plays_two_sets_against_each_other(path, capsys):
    shipped = weights_for(Rules())
    save_weights({**shipped, "output": -shipped["output"]}, Suits.ANY, path)  # it plays to lose
    arena.main(["hard", "hard", "--weights-b", str(path), "--deals", "6", "--jobs", "1"])
    assert float(capsys.readouterr().out.split()[3]) > 2


@pytest.mark.parametrize(("level", "fault"), [("hard", "cannot read"), ("easy", "uses no weights")])
def test_the_arena_refuses_weights_that_it_cannot_use(path, capsys, level, fault):
    with pytest.raises(SystemExit):
        arena.main([level, "hard", "--weights-a", str(path)])
    assert fault in capsys.readouterr().err


@pytest.mark.parametrize(
    ("preset", "options", "network"),
    [
        ("standard", {}, Network.SUITS_ANY),
        ("southern", {"price_black_two": 2, "price_red_two": 4}, Network.SUITS_ANY),
        ("southern", {"price_black_two": 10, "price_red_two": 20}, Network.OTHER_STAKES),
        ("standard", {"players": 2}, Network.SUITS_ANY),
        ("southern", {"players": 2}, Network.OTHER_STAKES),
        ("northern", {"players": 3}, Network.SUITS_FOLLOW),
        ("northern", {"price_black_two": 10, "price_red_two": 20}, Network.DEAR_FOLLOW),
    ],
)
def test_each_table_has_its_network(preset, options, network):
    rules = Rules.preset(preset, **options)
    shipped = load_weights(asset_path("bots", network.file_name), network.suits)
    assert network_for(rules) is network
    assert np.array_equal(weights_for(rules)["output"], shipped["output"])
