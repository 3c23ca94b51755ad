"""The table that a new player finds."""

from datetime import date

import pytest

from tienlen.engine.rules import Rules
from tienlen.features.daily.mode import first_try
from tienlen.features.home.first_launch import suit_first_launch


def table_of(store):
    return store.save.current_setup.rules, store.save.settings.clockwise


def test_a_first_launch_in_vietnamese_is_southern_and_anticlockwise(open_store):
    store = open_store()
    suit_first_launch(store, "vi")
    store.flush()
    assert table_of(open_store()) == (Rules.preset("southern"), False)
    suit_first_launch(store, "en")
    assert table_of(store) == (Rules(), True)


@pytest.mark.parametrize("choice", [{"clockwise": False}, {"four_twos": True}])
def test_a_change_of_language_undoes_no_choice(choice, open_store):
    store = open_store()
    store.set_settings(**choice)
    before = store.save
    suit_first_launch(store, "vi")
    assert store.save == before


def test_a_change_of_language_leaves_the_table_of_a_deal_that_has_begun(open_store, worker):
    store = open_store()
    first_try(store, worker, date(2027, 2, 6))
    suit_first_launch(store, "vi")
    assert table_of(store) == (Rules(), True)


def test_an_existing_save_keeps_its_table_in_vietnamese(open_store):
    first = open_store()
    first.set_settings(volume=10)
    first.close()
    store = open_store()
    suit_first_launch(store, "vi")
    assert table_of(store) == (Rules(), True)
