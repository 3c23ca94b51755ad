"""The end of a won match."""

import pytest

from tienlen.bots.opponents import filled
from tienlen.engine import Rules
from tienlen.engine.match import Match
from tienlen.features.match.match_end import MatchEnd
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.celebration import DURATION
from tienlen.ui.timing import SPEED_FACTORS


def end_match(app, totals):
    app.nav.push(
        MatchEnd(
            app.services,
            Match(Rules(players=2), 1, totals, totals, played=1),
            ("You", "Lan"),
            filled((), 1),
            RuleSet(Rules(players=2)),
            print,
        )
    )
    app.frame(0)


def is_festive(app):
    """Whether a red lantern hangs in the corner."""
    px = app.display.canvas.px
    red, green, _blue, _alpha = app.window.get_surface().get_at((px(48 + 18), px(24 + 40)))
    return red > 200 > 2 * green


@pytest.mark.parametrize("speed", ["slow", "fast"])
@pytest.mark.pixels
def test_a_won_match_is_celebrated_at_the_speed_set_and_comes_to_rest(driver, speed):
    app, duration = driver.app, DURATION * SPEED_FACTORS[speed]
    app.prefs.change(speed=speed)
    end_match(app, (1, 0))
    app.frame(duration * 0.95)
    assert app.scene.is_busy
    app.frame(duration * 0.1)
    assert (app.scene.is_busy, is_festive(app)) == (False, True)


@pytest.mark.parametrize("settings", [{"speed": "instant"}, {"speed": "normal", "reduced_motion": True}])
@pytest.mark.pixels
def test_without_motion_the_decorations_are_there_at_once(driver, settings):
    driver.app.prefs.change(**settings)
    end_match(driver.app, (1, 0))
    assert (driver.app.scene.is_busy, is_festive(driver.app)) == (False, True)


@pytest.mark.pixels
def test_a_lost_match_is_not_celebrated(driver):
    driver.app.prefs.change(speed="normal")
    end_match(driver.app, (0, 1))
    assert (driver.app.scene.is_busy, is_festive(driver.app)) == (False, False)
