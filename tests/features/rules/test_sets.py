"""Named rule sets: looking after them, and meeting them everywhere."""

from dataclasses import replace
from datetime import date

import pygame
import pytest

from tests.support.playing import finish, step, until_players_turn
from tienlen.bots.opponents import Opponent, as_themself
from tienlen.engine import Rules
from tienlen.engine.games import GAMES, game_of, game_rules
from tienlen.engine.rules import PRICES
from tienlen.features.daily import par as par_module
from tienlen.features.daily.mode import daily_match, first_try
from tienlen.features.daily.par import ParSoFar, after_masters_move
from tienlen.features.daily.words import against_par_text, share_line
from tienlen.features.journey.mode import start_stop
from tienlen.features.journey.route import ROUTE
from tienlen.features.match.mode import new_match
from tienlen.features.rules import words as how_to_play
from tienlen.features.rules.sets import add_set, free_name, make_current
from tienlen.play.computer import bot_move
from tienlen.storage.document import SaveWriter, read_save
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.settings import Setup
from tienlen.storage.statistics import tally_key
from tienlen.ui.kit.bidi import isolated

FAMILY = Rules.preset("southern", price_first=3, price_red_two=4)
NORTHERN = RuleSet(Rules.preset("northern"))
DAY = date(2027, 2, 6)


def own(store, rules=FAMILY, name="Ngoại"):
    return make_current(store, add_set(store, rules, name))


def sets(driver):
    return [(each.name, each.rules) for each in driver.app.store.save.rule_sets]


def rename(driver, name):
    driver.click("name")
    driver.press(pygame.K_a, mod=pygame.KMOD_CTRL)
    driver.post(pygame.TEXTINPUT, text=name)
    driver.frame()


def test_editing_a_built_in_game_makes_a_copy_each_time_and_no_edit_is_lost(open_game):
    with open_game() as driver:
        driver.click("new", "rules", "edit", "back")
        assert sets(driver) == []
        driver.click("edit", "runs.wrap", "back", "rules.northern", "edit", "page.prices", "price_quad.+1")
    with open_game() as driver:
        second = Rules.preset("northern", price_quad=5)
        assert sets(driver) == [("Our rules", Rules(runs="wrap")), ("Our rules 2", second)]
        assert driver.app.store.save.current_setup.rules == second


def test_a_copy_is_edited_apart_and_cannot_take_another_sets_name(driver):
    own(driver.app.store)
    driver.click("new", "rules", "duplicate", "winner_leads.False")
    rename(driver, "NGOẠI")
    assert sets(driver) == [("Ngoại", FAMILY), ("NGOẠI 2", FAMILY.changed(winner_leads=False))]
    assert "That name is taken, so these are saved as “NGOẠI 2”." in driver.texts


def test_a_numbered_name_stays_within_the_limit(open_store):
    store = open_store()
    own(store, name="x" * 90)
    assert free_name(store.save, "x" * 90) == "x" * 38 + " 2"
    assert free_name(store.save, "Northern rules") == "Northern rules 2"


def test_a_price_comes_back_when_its_scoring_does(driver):
    own(driver.app.store)
    driver.click("new", "rules", "edit", "page.payments", "scoring.places")
    assert not driver.app.scene.controls.find("page.prices")
    driver.click("scoring.southern")
    assert sets(driver) == [("Ngoại", FAMILY)]


def test_every_price_that_counts_is_in_the_full_list(driver):
    own(driver.app.store, FAMILY.changed(five_pairs_chop=True))
    driver.click("new", "rules", "edit", "page.prices", *(f"{name}.+1" for name in PRICES))
    before = FAMILY.changed(five_pairs_chop=True).prices()
    assert sets(driver)[0][1].prices() == {name: price + 1 for name, price in before.items()}


def test_deleting_asks_first_and_the_match_keeps_its_rules_and_name(driver):
    own(driver.app.store)
    driver.click("play", "menu", "leave", "new", "rules", "delete", "back")
    assert len(sets(driver)) == 1
    driver.click("delete", "accept", "back", "back", "continue")
    assert (sets(driver), driver.app.store.save.current_rules) == ([], RuleSet(Rules()))
    assert (driver.table.session.match.rules, "Deal 1 of 6 · Ngoại" in driver.texts) == (FAMILY, True)
    driver.click("menu")
    assert driver.app.scene.controls.find("four_twos").state[:2] == (False, True)


def test_a_match_and_its_deals_keep_the_rules_and_name_that_they_began_with(open_store, worker):
    store = open_store()
    made = own(store)
    session = finish(new_match(store, worker, store.save.current_setup))
    store.change(
        lambda save: save.with_rule_set(replace(made, name="New", rules=FAMILY.changed(price_first=9)))
    )
    session.next_deal()
    assert session.rule_set == store.save.recent_deals[0].rule_set == made
    assert store.save.statistics[tally_key(False, made.id)].deals == 1
    assert tally_key(False, "house") not in store.save.statistics
    assert read_save(SaveWriter()(store.save)).save == store.save


def test_the_four_twos_switch_is_the_sets_own_option(driver):
    made = own(driver.app.store)
    driver.click("play", "menu")
    assert driver.app.scene.controls.find("four_twos").state.checked and not driver.app.settings.four_twos
    driver.click("four_twos")
    save = driver.app.store.save
    assert (save.rule_set(made.id).rules, save.settings.four_twos) == (FAMILY.with_four_twos(False), False)
    session = finish(driver.table.session)
    session.next_deal()
    assert session.deal.rules == FAMILY.with_four_twos(False)


def test_other_seats_at_new_match_leave_the_set_alone(driver):
    own(driver.app.store)
    driver.click("new", "players.-1", "players.-1", "players.+1", "start")
    assert (driver.table.session.match.rules, sets(driver)) == (
        FAMILY.changed(players=3),
        [("Ngoại", FAMILY)],
    )


@pytest.mark.parametrize("name", ["{0} {name} %s", "שרה כהן", "W" * 40])
def test_a_set_is_shared_and_pasted_with_its_name(driver, name):
    own(driver.app.store, name=name)
    driver.click("new", "rules", "send", "paste")
    assert sets(driver) == [(name, FAMILY)]
    driver.click("delete")
    assert isolated(name)[:20] in " ".join(driver.texts)
    driver.click("accept", "paste")
    assert sets(driver) == [(name, FAMILY)]


def test_a_pasted_set_never_overwrites_and_a_bad_one_says_why(driver):
    own(driver.app.store)
    driver.click("new", "rules")
    pygame.scrap.put_text("Rules: northern, price_quad=99 # “Ngoại”")
    driver.click("paste")
    assert "The price “price_quad” must be a whole number from 0 to 60." in driver.texts
    pygame.scrap.put_text("Rules: northern # “Ngoại”")
    driver.click("paste")
    assert sets(driver) == [("Ngoại", FAMILY), ("Ngoại 2", NORTHERN.rules)]


def test_two_sets_with_one_id_in_the_file_stay_two():
    save = read_save(
        b'{"version": 3, "rule_sets": [{"id": "a", "rules": {}}, {"id": "a", "rules": {"runs": "wrap"}}]}'
    ).save
    assert len({each.id for each in save.rule_sets}) == 2


@pytest.mark.parametrize(("players", "is_played"), [(4, True), (3, False)])
def test_the_journey_begins_at_the_familys_table_if_it_is_for_four(open_store, worker, players, is_played):
    store = open_store()
    made = own(store, FAMILY.changed(players=players))
    store.change(lambda save: save.with_setup(Setup(NORTHERN.rules)))  # one match of something else
    assert start_stop(store, worker, ROUTE[0]).rule_set == (made if is_played else RuleSet(Rules()))
    assert start_stop(store, worker, ROUTE[1]).rule_set.id == ""


def test_how_to_play_gives_the_prices_in_force():
    rules = FAMILY.changed(frozen_times=3, chop_stacking="each_pays")
    assert (
        "pays the winner 3 points, and third place pays second 1 point" in how_to_play.scoring_texts(rules)[0]
    )
    chops, _leftovers, frozen = (point.text for point in how_to_play.fines(rules))
    assert "in turn" not in chops and "you pay the winner 9 points" in frozen
    assert "3 points a card" in how_to_play.fines(rules.changed(scoring="count_cards"))[2].text


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_deal_has_the_same_cards_under_any_game_and_no_instant_wins(game):
    match = daily_match(DAY, RuleSet(game_rules(game).changed(players=3).with_four_twos(True))).match
    usual = daily_match(DAY).match.next_deal().origin.hands
    assert list(map(set, match.next_deal().origin.hands)) == list(map(set, usual))
    assert (match.rules.instant_wins, game_of(match.rules)) == (set(), game)


def test_a_northern_daily_loss_is_no_win_and_there_is_no_second_try_under_other_rules(open_store, worker):
    store = open_store()
    session = until_players_turn(first_try(store, worker, DAY, NORTHERN))
    step(session)
    assert first_try(store, worker, DAY).deal.rules == NORTHERN.rules
    while not session.is_over:
        session.play(
            () if session.view.can_pass else session.view.moves()[0].cards
        ) if session.is_players_turn else step(session)
    daily = read_save(SaveWriter()(store.save)).save.daily
    assert (daily.place_on(DAY), daily.rules_on(DAY), store.save.wins) == ("unplaced", NORTHERN, 0)
    assert first_try(store, worker, DAY) is None
    line = share_line(daily.with_par(DAY, 0), DAY, None)
    assert (
        line == "Tiến Lên daily deal 2027-02-06: lost · Northern rules · The champion: 1st · 1 day in a row"
    )
    assert [against_par_text(*pair) for pair in ((0, "unplaced"), ("unplaced", 0))] == [
        "You beat the champion!",
        "The champion did better",
    ]


def test_a_day_with_no_place_in_the_file_is_not_first():
    daily = read_save(b'{"version": 2, "daily": {"days": [{"day": "2027-02-06"}]}}').save.daily
    assert (daily.has_played(DAY), daily.place_on(DAY)) == (True, None)


def test_par_is_played_under_the_days_rules(monkeypatch):
    def move(_level, view):
        assert view.rules == NORTHERN.rules
        return () if view.seat == 0 and view.can_pass else bot_move("normal", view)

    monkeypatch.setattr(par_module, "bot_move", move)
    so_far = ParSoFar()
    while so_far.place is None:
        so_far = after_masters_move(DAY, NORTHERN.rules, so_far.moves)
    assert so_far.place == "unplaced"


def test_the_daily_deal_offers_the_familys_rules_first_and_keeps_their_name(driver):
    own(driver.app.store)
    driver.click("daily", "start")
    assert driver.table.session.deal.rules == FAMILY.changed(instant_wins=())
    finish(driver.table.session)
    assert " · Ngoại" in share_line(driver.app.store.save.daily, date.today(), None)


def test_a_level_behind_a_face_feeds_nobodys_record(open_store, worker):
    store = open_store()
    finish(
        new_match(
            store, worker, Setup(opponents=(Opponent("lan", "easy"), as_themself("na"), Opponent("sau")))
        )
    )
    assert set(store.save.head_to_heads) == {"na", "sau"}


def test_statistics_past_deals_review_and_the_scores_all_go_by_the_sets_name(driver):
    store, services = driver.app.store, driver.app.services
    made = own(store)
    driver.click("play", "scores")
    assert "Ngoại" in driver.texts
    finish(driver.table.session)
    driver.app.nav.go_home()
    store.change(lambda save: save.with_rule_set(replace(made, name="Nội")))
    driver.click("statistics", "details", "rules.+1")
    assert (driver.app.scene.filters["rules"], "Nội" in driver.texts) == (made.id, True)
    services.nav.go_home()
    for clicks in (["past"], ["deal0", "more"]):
        driver.click(*clicks)
        assert any("Ngoại" in text for text in driver.texts)
