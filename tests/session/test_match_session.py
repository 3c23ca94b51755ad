from dataclasses import replace
from datetime import date

from tests.playing import finish, step
from tests.strategies import position
from tienlen.engine import Rules, parse_cards
from tienlen.engine.match import Match
from tienlen.session.deal_session import DealSession
from tienlen.session.match_session import (
    MatchSession,
    can_continue,
    continue_match,
    daily_game,
    new_match,
    numbered_game,
    replay_deal,
)
from tienlen.session.setup import conflict_to, with_option
from tienlen.storage.files import SaveProblem
from tienlen.storage.records import SavedDeal, SavedMatch
from tienlen.storage.settings import Setup

DAY = date(2027, 2, 6)
FOUR_TWOS_FOR_THE_PLAYER = 191


def until_players_turn(game):
    while not game.is_players_turn:
        step(game)
    return game


def test_continue_resumes_at_the_same_move_whenever_the_game_stops(open_store, worker):
    store = open_store()
    game = new_match(store, worker, Setup(length=3), 3)
    while game.match.played < 2:
        if game.is_over:
            game.next_deal()
        step(game)
        store.close()
        before, store = game, open_store()
        game = continue_match(store, worker)
        if not before.is_over:
            assert game.deal == before.deal
        assert store.save.deals_played == game.match.played == before.match.played


def test_a_finished_match_is_counted_and_cannot_be_continued(open_store, worker):
    store = open_store()
    game, firsts = new_match(store, worker, Setup(length=3)), 0
    for _ in range(3):
        firsts += finish(game).deal.places[0] == 0
        game.next_deal()
    assert (store.save.deals_played, store.save.wins, can_continue(store.save)) == (3, firsts, False)


def test_the_four_twos_switch_applies_from_the_next_deal_and_is_recorded(open_store, worker):
    store = open_store()
    game = new_match(store, worker, Setup(), 3)
    store.set_settings(four_twos=True)
    assert not finish(game).deal.rules.instant_wins
    game.next_deal()
    assert [result.four_twos for result in finish(game).match.results] == [False, True]


def test_an_instant_win_counts_once(open_store, worker):
    store = open_store()
    assert not numbered_game(store, worker, FOUR_TWOS_FOR_THE_PLAYER).is_over
    store.set_settings(four_twos=True)
    assert numbered_game(store, worker, FOUR_TWOS_FOR_THE_PLAYER).finished.result.instant_win == "four_twos"
    assert (store.save.wins, store.save.deals_played) == (1, 1)


def test_other_games_leave_the_saved_match_alone_but_still_count(open_store, worker):
    store = open_store()
    step(new_match(store, worker, Setup()))
    saved = store.save.match
    numbered = finish(numbered_game(store, worker, 4))
    replayed = finish(replay_deal(store, worker, numbered.finished))
    daily = finish(daily_game(store, worker, DAY))
    assert (store.save.match, store.save.deals_played) == (saved, 3)
    assert replayed.deal.origin == numbered.deal.origin
    assert [game.finished.assisted for game in (numbered, replayed, daily)] == [True, True, False]


def test_the_daily_deal_is_plain_has_no_help_and_resumes(open_store, worker):
    store = open_store()
    store.set_settings(four_twos=True)
    game = until_players_turn(daily_game(store, worker, DAY))
    step(game)
    until_players_turn(game)
    assert (game.deal.rules, game.levels) == (Rules(), ("normal",) * 3)
    assert (game.undo(), game.ask_coach()) == (False, None)
    store.close()
    store = open_store()
    resumed = daily_game(store, worker, DAY)
    assert resumed.deal == game.deal
    place = finish(resumed).finished.place
    again = daily_game(store, worker, DAY)
    assert again.allows_undo
    assert finish(again).finished.assisted
    assert (store.save.daily.place, store.save.daily.streak) == (place, 1)


def test_undo_returns_to_the_previous_decision_and_marks_the_deal(open_store, worker):
    store = open_store()
    game = new_match(store, worker, Setup())
    assert not game.undo()
    decision = until_players_turn(game).deal
    step(game)
    step(game)
    assert game.undo()
    assert game.deal == decision == store.save.match.deal.replayed()
    assert finish(game).finished.assisted
    assert not game.undo()
    game.next_deal()
    assert not finish(game).finished.assisted


def test_undo_can_go_back_past_forced_passes(worker):
    start = position("3S 4S 5H", "2H AS KD")
    session = DealSession(worker, start, ("normal",))
    session.play(parse_cards("3S"))
    until_players_turn(session).play(())
    assert session.undo(skip_forced_passes=True)
    assert session.deal == start


def test_a_computers_secret_turn_is_settled_with_the_move_before_it(worker):
    deal = position("4S 3S 3C", "5S 5C 5D 5H 6S", "2S 7S", moves=["4S", "", "2S"], chop_after_pass="any_bomb")
    session = DealSession(worker, deal, ("master", "master"))
    session.play(())
    assert len(session.deal.moves) == 5
    assert not session.deal.is_secret_turn
    assert not worker.is_busy


def test_saved_moves_that_are_illegal_restart_the_deal_with_a_notice(open_store, worker):
    store = open_store()
    start = new_match(store, worker, Setup()).deal
    saved = store.save.match
    store.set(match=replace(saved, deal=replace(saved.deal, moves=((),))))
    assert continue_match(store, worker).deal == start
    assert [notice.problem for notice in store.notices] == [SaveProblem.CANNOT_RESUME]


def test_an_option_brings_what_it_needs_or_says_what_is_in_the_way():
    southern = Rules.preset("southern")
    assert with_option(southern, "twos_low", True).chops == "none"
    assert with_option(southern.changed(players=3), "hand_size", 17).instant_wins == {"four_twos"}
    assert conflict_to(southern, "hand_size", 17) == "needs_three_players"
    assert conflict_to(Rules.preset("classic"), "four_twos", True) == "twos_are_low"
    assert conflict_to(Rules(), "twos_cost_extra", True) == "other_scoring"
    assert conflict_to(southern, "runs", "wrap") is None


def gone_out_first(store, worker, slot):
    deal = position("4S", "5S 6S 9H", "7S 8D KH")
    record = SavedMatch("id", Match.start(deal.rules, 1, 3), deal=SavedDeal.of(deal))
    game = MatchSession(store, worker, record, slot)
    step(game)
    return game


def test_a_win_is_counted_on_leaving_a_game_that_cannot_be_resumed(open_store, worker):
    store = open_store()
    gone_out_first(store, worker, None).leave()
    assert (store.save.wins, store.save.deals_played) == (1, 1)


def test_a_win_is_counted_on_giving_up_its_match(open_store, worker):
    store = open_store()
    gone_out_first(store, worker, "match").leave()
    assert store.save.wins == 0
    new_match(store, worker, Setup())
    assert (store.save.wins, store.save.deals_played) == (1, 1)


def test_a_second_open_copy_cannot_roll_the_match_back(open_store, worker):
    first = open_store()
    game = new_match(first, worker, Setup())
    first.flush()
    second = open_store()
    behind = continue_match(second, worker)
    finish(game)
    first.flush()
    step(behind)
    assert continue_match(second, worker).match.played == 1


def test_a_frozen_players_loss_is_counted_on_giving_up_its_match(open_store, worker):
    store, moves = open_store(), ["3S", "4S", "5S", "", "KS"]
    deal = position("6S 7S", "3S KS", "4S 8D", "5S 9D", preset="southern", leader=1, moves=moves)
    store.set(match=SavedMatch("id", Match.start(deal.rules, 1, 3), deal=SavedDeal.of(deal)))
    new_match(store, worker, Setup())
    assert (store.save.wins, store.save.deals_played) == (0, 1)
