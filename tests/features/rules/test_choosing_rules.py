"""New match, the house rules and How to play say what the engine does."""

import random
import re
from functools import partial

import pytest

from tests.support.strategies import random_rules
from tienlen.engine import Deal, IllegalPlay, Rules, examples, parse_cards
from tienlen.engine.games import GAMES, game_rules
from tienlen.engine.instant import winning_cards
from tienlen.engine.match import Match, Result
from tienlen.engine.options import InstantWinKind
from tienlen.engine.rules import PRICES, fitted
from tienlen.features.rules import words as how_to_play
from tienlen.features.rules.editing import SETTINGS, values_of
from tienlen.features.rules.editor import RulesEditor, pages_for
from tienlen.features.rules.how_to_play import HowToPlay
from tienlen.features.rules.option_examples import EXAMPLES
from tienlen.features.rules.summary import gist
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.kit.controls import Role
from tienlen.ui.words.plays import refusal_text
from tienlen.ui.words.rules import Switch, setting_words

FOUR_PAIRS, THREE_PAIRS, QUAD = "5S 5C 6S 6C 7S 7C 8S 8C", "5S 5C 6S 6C 7S 7C", "9S 9C 9D 9H"


def played(rules, hands, *moves):
    """The deal after these moves from seat 0, or None if one is refused. No hand wins at once."""
    rules = rules.changed(players=len(hands), hand_size=13, instant_wins=[])
    try:
        return Deal.start(rules, map(parse_cards, hands), 0).after(map(parse_cards, moves))
    except IllegalPlay:
        return None


def beats(rules, cards, table):
    return bool(played(rules, (f"{table} JD", f"{cards} JH"), table, cards))


def leads(rules, cards):
    return bool(played(rules, (f"{cards} JD", "JH"), cards))


def comes_back(rules, bomb):
    return bool(played(rules, ("3S 2H JD", f"{bomb} JH", "4S QD"), "3S", "", "4S", "2H", bomb))


def scores(rules, last_hand="6S 9C 10C KC"):
    """Seat 0 goes out first, then seat 1 if the deal goes on. Nobody is frozen."""
    deal = played(rules, ("3S 7S", "4S 5C", f"5S {last_hand}"), "3S", "4S", "5S", "7S")
    return (deal if deal.is_over else deal.after([(), (), parse_cards("5C")])).scores()


def winner_leads(rules):
    result = Result(1, (1,), (0,) * rules.players)
    return Match.start(rules, 1, 3).after(result).next_deal().origin.leader == 1


def pays_for_a_two(rules):
    """What each seat gains or loses because the last holds a red 2 in place of a king."""
    return tuple(a - b for a, b in zip(scores(rules, "6S 9C 10C 2H"), scores(rules), strict=True))


def one_pays_for_all(rules):
    return played(rules, ("4S 9S", "KS 5C", "3C"), "9S", "", "", "4S").scores()[2] == 0 != scores(rules)[2]


def three_of_spades_doubles(rules):
    gains = [played(rules, (card, "5C"), card).scores()[0] for card in ("3S", "4S")]
    return gains[0] == 2 * gains[1]


def over_chop(rules):
    """What each seat pays for chops after a quad takes a red 2 and a higher quad takes that."""
    quad = "8S 8C 8D 8H"
    deal = played(rules, ("2H 3D", f"{quad} JH", f"{QUAD} 4D"), "2H", quad, QUAD, "", "")
    return tuple(deal.view(0).ledger.balance(seat) for seat in range(3))


# Each caption of a choice, by how it starts, with a trial of it in play.
CLAIMS = {
    "The 2 is the highest": lambda r: beats(r, "2S", "AS"),
    "The 2 is the lowest": lambda r: beats(r, "3S", "2S"),
    "Any suits go together": lambda r: beats(r, "9H", "7S") and leads(r, "4S 5H 6C") and leads(r, "4S 4H"),
    "Pairs are of one colour": lambda r: (
        not (beats(r, "9H", "7S") or leads(r, "4S 5H 6C") or leads(r, "4S 4H")) and beats(r, "2S 2H", "4D 4H")
    ),
    "Runs go from 3 up to A": lambda r: leads(r, "QS KS AS") and not leads(r, "KS AS 2S"),
    "A run may end on a 2": lambda r: leads(r, "KS AS 2S") and not leads(r, "AS 2S 3S"),
    "Runs wrap round": lambda r: leads(r, "KS AS 2S") and leads(r, "AS 2S 3S"),
    "Your last play may hold": lambda r: played(r, ("4S 2S", "3S"), "4S", "", "2S"),
    "Your last play may not": lambda r: not played(r, ("4S 2S", "3S"), "4S", "", "2S"),
    "Whoever goes out first leads": winner_leads,
    "The lowest card opens every": lambda r: not winner_leads(r),
    "There are no bombs": lambda r: not beats(r, QUAD, "2S") and not beats(r, FOUR_PAIRS, "2S"),
    "Four of a kind and pairs in a row chop": lambda r: beats(r, QUAD, "2S") and beats(r, THREE_PAIRS, "2S"),
    "Bombs chop 2s, and bigger": lambda r: beats(r, THREE_PAIRS, "2S") and beats(r, QUAD, THREE_PAIRS),
    "Nothing else can chop a 2": lambda r: beats(r, QUAD, "2S") and not beats(r, FOUR_PAIRS, "2S"),
    "Four of a kind chops a single 2, but": lambda r: beats(r, QUAD, "2S") and not beats(r, QUAD, "2S 2C"),
    "Four of a kind chops one 2 or a pair": lambda r: beats(r, QUAD, "2S 2C") and not beats(r, QUAD, "KS"),
    "Four of a kind chops every single": lambda r: beats(r, QUAD, "KS") and beats(r, QUAD, "KS KC"),
    "A pass locks you out": lambda r: not comes_back(r, QUAD) and not comes_back(r, FOUR_PAIRS),
    "After passing, you may still chop 2s": lambda r: comes_back(r, QUAD),
    "After passing, you may still chop with": lambda r: comes_back(r, FOUR_PAIRS) and not comes_back(r, QUAD),
    "You score a point for each": lambda r: scores(r) == (2, 1, 0),
    "The last player pays 1": lambda r: scores(r) == (1, 1, -2),
    "The winner takes a point": lambda r: scores(r) == (5, -1, -4),
    "Whoever comes last pays the winner 2": lambda r: scores(r) == (2, 0, -2) and pays_for_a_two(r)[2] == -2,
    "Everyone pays the winner 2": lambda r: scores(r) == (4, -2, -2) and pays_for_a_two(r)[2] == -2,
    "Everyone pays the winner a point": lambda r: scores(r) == (5, -1, -4) and pays_for_a_two(r)[2] == -2,
    "Whoever is chopped last": lambda r: over_chop(r) == (0, -6, 6),
    "Each chopped player pays": lambda r: over_chop(r) == (-2, -2, 4),
    "Whoever is left holding 2s or bombs pays the winner": lambda r: pays_for_a_two(r) == (2, 0, -2),
    "Whoever is left holding 2s or bombs pays the player one": lambda r: pays_for_a_two(r) == (0, 2, -2),
}


def wins_at_once(kind, rules):
    hands = examples.INSTANT_WINS[kind], parse_cards("KS")
    alone = rules.changed(
        players=2, hand_size=13, finish_on_two=True, instant_wins=rules.instant_wins & {kind}
    )
    return Deal.start(alone, hands).is_over


SWITCHES = {
    "twos_cost_extra": lambda r: pays_for_a_two(r)[2] < 0,
    "five_pairs_chop": lambda r: beats(r, f"4S 4C {FOUR_PAIRS}", "2S 2C 2D"),
    "pays_for_all": one_pays_for_all,
    "spade_three_finish": three_of_spades_doubles,
} | {kind: partial(wins_at_once, kind) for kind in InstantWinKind}
MIXES = [*map(game_rules, GAMES), *(random_rules(random.Random(seed)) for seed in range(40))]
MIXES = [rules.changed(**{name: price.default for name, price in PRICES.items()}) for rules in MIXES]
MIXES += [Rules.preset("southern", leftovers_to="next_place", twos_cost_extra=True, pays_for_all=True)]


def test_no_label_of_the_house_rules_contradicts_the_rules_in_force(driver):
    scene, tried = RulesEditor(driver.app.services, RuleSet(Rules()), lambda rules: None), set()
    driver.app.nav.push(scene)
    for rules in MIXES:
        scene.edited = RuleSet(rules)
        for scene.page in (at for at, id in enumerate(pages_for(rules)) if id not in ("prices", "table")):
            driver.app.display.redraw()
            driver.frame()
            for control in scene.controls.items:
                if control.role is Role.SWITCH:
                    assert control.state.checked == SWITCHES[control.id](rules), (
                        control.id,
                        rules,
                    )
                    tried.add(control.id)
                elif control.role is Role.RADIO_GROUP and control.id != "page":
                    [claim] = [start for start in CLAIMS if control.description.startswith(start)]
                    assert CLAIMS[claim](rules), (claim, rules)
                    tried.add(claim)
    assert tried == {*CLAIMS, *SWITCHES}


def test_every_setting_and_value_has_words():
    words = setting_words(Rules())
    assert set(words) == set(SETTINGS)
    for setting, each in words.items():
        assert set(values_of(setting)) == ({False, True} if isinstance(each, Switch) else set(each.values))


def test_every_value_has_an_example_and_the_chops_shown_are_the_engines():
    assert {name: set(each) for name, each in EXAMPLES.items()} == {s: set(values_of(s)) for s in SETTINGS}
    for setting in ("twos_low", "suits", "chops", "quad_beats", "five_pairs_chop"):
        for value, shown in EXAMPLES[setting].items():
            rules = fitted(vars(Rules(chops="southern")) | {setting: value})
            assert beats(rules, shown.answer, shown.table) == shown.is_allowed, (setting, value)


def test_a_choice_that_does_not_apply_is_not_shown(driver):
    driver.click("new", "rules", "rules.northern", "edit", "page.chops")
    find = driver.app.scene.controls.find
    assert find("chop_after_pass.any_bomb") and not find("chop_after_pass.four_pairs")


def test_a_built_in_game_brings_its_own_four_twos_when_it_is_dealt(driver):
    driver.click("new", "rules", "rules.southern_count_cards", "back")
    assert not driver.app.scene.controls.find("four_twos") and not driver.app.settings.four_twos
    driver.click("start")
    assert driver.table.session.match.rules == Rules.preset("southern", scoring="count_cards")
    assert driver.app.settings.four_twos


def test_the_northern_game_seats_four_at_most(driver):
    driver.click("new", "players.+1", "players.+1", "rules", "rules.northern", "back", "players.+1")
    assert driver.app.scene.setup.rules == Rules.preset("northern")


def test_a_house_rule_names_the_others_that_it_moves(driver):
    driver.click("new", "rules", "edit", "twos_low.True")
    assert "To fit this, the rules for runs and chops have changed too." in driver.texts
    driver.click("page.payments")
    assert not any("changed too" in text for text in driver.texts)


def test_every_chapter_of_how_to_play_draws_under_any_rules(driver):
    for rules in MIXES[:14]:
        driver.app.nav.push(scene := HowToPlay(driver.app.services, RuleSet(rules)))
        for page in range(scene.pages):
            scene.page = page
            driver.app.display.redraw()
            driver.frame()
            assert not any("{" in text for text in driver.texts)
        assert ("Fines" in driver.texts) == rules.scoring.is_staked
        driver.app.nav.pop()


def test_the_northern_examples_are_judged_as_the_north_would():
    rules = Rules.preset("northern")
    assert [play.kind for play in examples.combinations(rules)] == ["single", "pair", "triple", "quad", "run"]
    assert [answer.refusal and refusal_text(answer.refusal) for answer in examples.answers(rules)] == [
        None,
        "Follow the suit: play a spade or a 2",
        None,
        "Follow the colour: play a red pair or two 2s",
        None,
        "Follow the suits: play a triple of ♣♦♥ or three 2s",
        None,
        "Follow the suit: play a run of ♣",
    ]


@pytest.mark.parametrize(
    ("game", "prices", "losses", "frozen", "instant_win"),
    [
        ("southern", [1, 2, 3, 4, 5], [2, 4], "the winner 4 points", 12),
        ("southern_winner_takes_all", [1, 2, 3, 4, 5], [2, 4], "the winner 4 points", 12),
        ("northern", [1, 2, 4], [3, 5], "2 points a card", 78),
    ],
)
def test_the_fines_shown_are_the_games_own(game, prices, losses, frozen, instant_win):
    rules = game_rules(game)
    assert [price for _, price in examples.prices(rules)] == prices
    assert [point.title for point in how_to_play.losing_hands(rules)] == [f"Pays {n} points" for n in losses]
    assert frozen in how_to_play.fines(rules)[2].text
    assert examples.instant_win_points(rules) == instant_win


@pytest.mark.parametrize("kind", InstantWinKind)
def test_each_sample_hand_is_just_its_instant_win(kind):
    assert winning_cards(kind, examples.INSTANT_WINS[kind]) == examples.INSTANT_WINS[kind]


@pytest.mark.parametrize("seed", range(8))
def test_the_prices_that_are_read_out_are_those_that_are_paid(seed):
    first, second, black, red = sorted(random.Random(seed).sample(range(2, 21), 4), reverse=True)
    rules = Rules.preset(
        "southern", price_first=first, price_second=second, price_black_two=black, price_red_two=red
    )
    paid = [*examples.place_points(rules)[:2], *(price for _, price in examples.prices(rules)[:2])]
    said = re.findall(r"(?:winner|second|costs) (\d+)", " ".join(gist(rules)))
    assert list(map(int, said)) == paid == [first, second, black, red]
