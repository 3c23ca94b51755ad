"""The coach's public interface, and the tool that audits it."""

import subprocess
import sys

import pytest

from tests.support.strategies import position
from tienlen.bots.analysis import Estimate
from tienlen.coach import facts, review_move, values
from tienlen.coach.plan import Planner
from tienlen.engine import IllegalPlay, parse_cards
from tienlen.phrases import play_phrase
from tools import audit_coach

DEAL = position("3S 2S 2C 2D", "9H")
PROGRAM = """
import sys
from tienlen.coach import review_move
sys.exit("pygame" in sys.modules or "numpy" in sys.modules)
"""


def test_a_review_has_a_verdict_a_loss_the_best_cards_and_english_reasons():
    review = review_move(DEAL.view(0), parse_cards("3S"))
    assert review.verdict == "mistake"
    assert review.loss > 0.5
    assert review_move(DEAL.view(0), review.best).verdict == "best"
    better = play_phrase(DEAL.view(0).check(review.best), str)
    assert str(review.reasons[0]) == (
        f"Seat 1 has one card left and would go out on the 3♠. Play {better} first, and keep the 3♠ for last."
    )


def test_it_needs_no_pygame():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((DEAL, ()), ValueError, "a seat's view is needed"),
        ((DEAL.view(0), "3S"), ValueError, "parse_cards"),
        ((DEAL.view(0), None), ValueError, "not a list of cards"),
        ((DEAL.view(0), parse_cards("3S"), "1"), ValueError, "seed must be a whole number"),
        ((DEAL.view(0), parse_cards("4S")), IllegalPlay, "does not hold 4S"),
        ((DEAL.view(0), ()), IllegalPlay, "may not pass"),
        ((DEAL.view(1), parse_cards("9H")), IllegalPlay, "another seat's turn"),
    ],
)
def test_bad_input_is_refused_in_plain_words(arguments, error, message):
    with pytest.raises(error, match=message):
        review_move(*arguments)


def test_the_advice_that_the_game_gave_is_no_error_under_another_seed(monkeypatch):
    view = DEAL.view(0)
    blunder, twos = view.check(parse_cards("3S")), view.check(parse_cards("2S 2C 2D"))
    monkeypatch.setattr(
        values, "masters_search", lambda _, seed: [Estimate(twos if seed else blunder, 1.0, 1.0, (1.0, 0.0))]
    )
    assert review_move(view, blunder.cards, seed=5).verdict == "best"


def test_the_audit_goes_by_final_scores():
    view = DEAL.view(0)
    audit = audit_coach.audited(
        view, *(view.check(parse_cards(text)) for text in ("2S 2C 2D", "3S")), worlds=20
    )
    assert audit.gain == 1  # any last card beats the 3♠


def test_the_audit_resumes_and_reports(tmp_path, monkeypatch, capsys):
    deal = DEAL.after([parse_cards("3S"), parse_cards("9H")])
    monkeypatch.setattr(audit_coach, "played_out", lambda *_, **__: deal)
    monkeypatch.setattr(audit_coach, "hand_luck", lambda _: None)
    audit_coach.main(["--errors", "1", "--worlds", "8", "--folder", str(tmp_path), "--no-reasons"])
    monkeypatch.setattr(audit_coach, "played_out", None)
    audit_coach.main(["--errors", "1", "--worlds", "8", "--folder", str(tmp_path)])
    report = capsys.readouterr().out
    assert report.count("mistake: the better move wins 1 of 1") == 2
    assert "errors, standard: a reason for 1 of 1" in report


def test_the_search_for_a_sure_way_out_gives_up_on_a_huge_hand(monkeypatch):
    monkeypatch.setattr("tienlen.coach.plan.MOST_SEARCHED", 7)
    triples = " ".join(rank + suit for rank in "789TJQKA" for suit in "SCD")
    view = position(f"3S 5S {triples}", "2H").view(0)
    planner = Planner(view, [(view.kernel.order.pack(view.hand), view.kernel.order.pack(parse_cards("2H")))])
    pair, single = view.check(parse_cards("7S 7C")), view.check(parse_cards("3S"))
    assert not list(facts.Facts(planner, pair, single).sure_way_out())
