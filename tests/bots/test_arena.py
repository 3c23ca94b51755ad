"""The arena, and the order of the levels by it."""

import pytest

from tools import arena


def run(capsys, line):
    arena.main([*line.split(), "--jobs", "1"])
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("rules", "even"), [("", "1.500"), ("--option players=3", "1.000"), ("--preset southern", "0.000")]
)
def test_a_level_against_itself_is_exactly_even(capsys, rules, even):
    assert f"{even} ± 0.000" in run(capsys, f"easy easy --deals 3 {rules}")


@pytest.mark.parametrize("levels", ["normal easy", "hard normal"])
def test_each_level_beats_the_one_below(capsys, levels):
    points, _, margin = run(capsys, f"{levels} --deals 30").split()[3:6]
    assert float(points) - float(margin) > 1.5


def test_timing_each_turn_changes_no_result(capsys):
    plain, timed = (run(capsys, f"normal easy --deals 3 {flag}") for flag in ("", "--timed"))
    assert timed.startswith(plain)
    assert "ms a turn" in timed


@pytest.mark.parametrize(
    "flags", ["--option players=9", "--option players", "--option colour=red", "--deals 1"]
)
def test_bad_flags_are_refused(capsys, flags):
    with pytest.raises(SystemExit):
        run(capsys, f"easy easy {flags}")
