import json
from pathlib import Path

import pytest

from tests.engine.book import Referee
from tienlen.engine import Deal, IllegalPlay, Rules, parse_cards

CASES = json.loads(Path(__file__).with_name("rule_cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_case(case):
    rules = Rules.preset(case["preset"], **case["options"])
    deal = Deal.start(rules, map(parse_cards, case["hands"]), case["leader"])
    for step in case["steps"]:
        seat, _, move = step.partition(" ")
        assert deal.turn == int(seat), step
        cards = parse_cards(move.removeprefix("refused ").replace("pass", ""))
        if move.startswith("refused"):
            with pytest.raises(IllegalPlay):
                deal.play(cards)
        else:
            deal = deal.play(cards)
    if "turn" in case:
        assert deal.turn == case["turn"]
    if "places" in case:
        assert list(deal.places) == case["places"]
    if "scores" in case:
        assert list(deal.scores()) == case["scores"]
    assert Deal.from_text(deal.to_text()) == deal


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_the_book_agrees(case):
    rules = Rules.preset(case["preset"], **case["options"])
    referee = Referee(rules, list(map(parse_cards, case["hands"])), case["leader"])
    for step in case["steps"]:
        seat, _, move = step.partition(" ")
        if not move.startswith("refused"):
            assert referee.turn == int(seat), step
            referee.move(parse_cards(move.replace("pass", "")))
    assert referee.places == case.get("places", referee.places)
    assert "scores" not in case or referee.scores() == case["scores"]
