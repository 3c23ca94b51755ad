"""How does your family play?"""

import pygame
import pytest

from tienlen.engine import Rules
from tienlen.features.rules.questions import Answers
from tienlen.features.rules.summary import summary

SOUTHERN = Rules.preset("southern")
FAMILIES = {
    "southern": (
        "yes southern price_first.+1 next yes "
        "price_black_two.+1 price_red_two.+1 price_red_two.+1 next no unsure",
        SOUTHERN.changed(price_first=3, price_black_two=2, price_red_two=4),
    ),
    "counting cards": (
        "yes count_cards yes " + "price_black_two.+1 " * 4 + "price_red_two.+1 " * 8 + "finish",
        SOUTHERN.changed(scoring="count_cards", price_black_two=5, price_red_two=10),
    ),
    "northern": ("no count_cards unsure yes finish", Rules.preset("northern", pays_for_all=True)),
    "not sure": ("unsure " * 6, Rules()),
}


@pytest.mark.parametrize("family", FAMILIES)
def test_the_answers_make_a_named_set_and_deal_it(driver, family):
    clicks, rules = FAMILIES[family]
    driver.click("family", *clicks.split(), "name")
    driver.post(pygame.TEXTINPUT, text="Nhà {Ngoại}")
    driver.click("start")
    [made] = driver.app.store.save.rule_sets
    assert (made.name, made.rules, driver.table.session.match.rules) == ("Nhà {Ngoại}", rules, rules)
    assert "Deal 1 of 6 · Nhà {Ngoại}" in driver.texts


def every_way_to_answer(given=()):
    answers = Answers(Rules())
    for question, reply in given:
        answers.give(question, reply.options)
    answered = {question.id for question, _reply in given}
    left = [question for question in answers.questions() if question.replies and question.id not in answered]
    if not left:
        yield answers, given
    for reply in left[0].replies if left else ():
        yield from every_way_to_answer((*given, (left[0], reply)))


def test_there_are_seven_questions_at_most_and_every_answer_holds():
    made = set()
    for answers, given in every_way_to_answer():
        rules = answers.rules()
        assert len(answers.questions()) <= 7
        assert all(rules.changed(**reply.options) == rules for _question, reply in given)
        assert rules not in made
        made.add(rules)
    assert len(made) > 100


def test_it_is_offered_once_and_can_be_skipped(open_game):
    with open_game() as driver:
        driver.click("family", "back")
        assert (driver.app.store.save.rule_sets, driver.app.scene.controls.find("family")) == ((), None)
        driver.click("new", "rules", "ask")
        assert "Can this 9 beat this 7?" in driver.texts


def test_answers_survive_closing_the_game_halfway(open_game):
    with open_game() as driver:
        driver.click("family", "yes", "southern", "price_first.+1")
    with open_game() as driver:
        assert [each.rules for each in driver.app.store.save.rule_sets] == [SOUTHERN.changed(price_first=3)]


def test_going_back_changes_one_answer_and_keeps_the_options_that_were_edited(driver):
    driver.click("family", "no", "finish", "edit", "winner_leads.False", "back", "back", "yes", "done")
    [made] = driver.app.store.save.rule_sets
    assert made.rules == Rules.preset("northern", winner_leads=False, finish_on_two=True)
    assert any(text.startswith("Our rules") for text in driver.texts)  # on Home's Play


def test_the_summary_gives_the_familys_prices():
    assert summary(FAMILIES["southern"][1])[2:4] == [
        "Whoever comes last pays the winner 3 points, and third place pays second 1 point.",
        "A black 2 that is chopped or left in hand costs 2, and a red 2 costs 4.",
    ]
