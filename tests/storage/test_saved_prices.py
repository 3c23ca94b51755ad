"""Prices in the save."""

import json

from tests.storage.saves import DATA, TODAYS, VERSION_2, edited, problems, put
from tienlen.engine import Rules
from tienlen.storage.converter import converter
from tienlen.storage.notices import SaveProblem
from tienlen.storage.repair import repaired

PRICE = ["match", "match", "rules", "price_red_two"]


def test_a_newer_option_is_written_only_when_it_is_not_at_its_default():
    known = set(json.loads(VERSION_2)["match"]["match"]["rules"])
    assert set(DATA["match"]["match"]["rules"]) == known
    rules = Rules.preset("southern", price_black_two=0, chop_stacking="each_pays")
    data = converter.unstructure(rules)
    assert set(data) - known == {"price_black_two", "chop_stacking"}
    assert converter.structure(data, Rules) == rules


def test_a_price_that_went_back_to_its_default_is_not_taken_from_the_backup():
    save, notice = repaired(json.loads(TODAYS), json.loads(edited(PRICE, 9)))
    assert (save.match.match.rules.price_red_two, notice) == (2, None)


def test_a_bad_price_is_named_and_the_match_is_kept(home, open_store):
    put(home, edited(PRICE, 61))
    store = open_store()
    assert (problems(store), store.notices[0].rule) == ([SaveProblem.UNKNOWN_RULE], "price_red_two")
    assert store.save.match.match.rules.price_red_two == 2
