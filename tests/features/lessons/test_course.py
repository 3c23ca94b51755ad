import pytest

from tests.support.playing import wait_for
from tienlen.engine import parse_cards
from tienlen.engine.payments import PaymentKind
from tienlen.features.lessons.course import LESSONS
from tienlen.features.lessons.session import LessonSession
from tienlen.player import PLAYER

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
BY_ID = {lesson.id: lesson for lesson in LESSONS}


def reachable(lesson):
    """Every position that accepted moves lead to, the finished ones last."""
    deals = [lesson.start()]
    for deal in deals:
        if not lesson.is_over(deal):
            moves = lesson.accepted(deal) if deal.turn == PLAYER else [lesson.next_move(deal)]
            assert moves
            deals += map(deal.play, moves)
    return deals


def test_the_ids_that_saves_hold_are_kept():
    released = ["order", "opening", "sets", "runs", "passing", "chops", "planning", "blocking"]
    assert list(BY_ID) == [*released, "southern_payments", "northern_suits"]


@each_lesson
def test_every_accepted_answer_leads_to_going_out_first(lesson):
    assert {deal.places[0] for deal in reachable(lesson) if lesson.is_over(deal)} == {PLAYER}


@each_lesson
def test_every_other_legal_move_has_a_correction(lesson):
    for deal in filter(lesson.task, reachable(lesson)):
        for cards in [play.cards for play in deal.legal_plays()] + [()] * deal.can_pass:
            assert cards in lesson.accepted(deal) or lesson.correction_for(deal, cards)


@each_lesson
def test_the_first_hint_is_accepted(lesson, open_store, worker):
    session = LessonSession(open_store(), worker, lesson)
    for _ in lesson.tasks:
        while session.is_computers_turn:
            wait_for(worker, session.play_computer)
        cards = session.hints[0].cards if session.hints[0] else ()
        assert session.correction_for(cards) is None
        session.play(cards)
    assert session.deal.places[0] == PLAYER


def test_suits_are_free_only_where_the_task_says_so():
    planning, order = BY_ID["planning"], BY_ID["order"]
    assert set(planning.accepted(planning.start())) == {
        parse_cards("3D 4S 5C 6S"),
        parse_cards("3D 4S 5C 6H"),
    }
    assert order.accepted(order.start().play(parse_cards("4D"))) == [parse_cards("5C")]


def test_the_southern_lesson_pays_what_its_closing_words_say():
    end = reachable(BY_ID["southern_payments"])[-1]
    won = {payment.kind: payment.points for payment in end.payments() if payment.payee == PLAYER}
    assert won == {PaymentKind.CHOP: 2, PaymentKind.FROZEN: 4, PaymentKind.LEFTOVERS: 1}
    assert end.scores()[PLAYER] == 7
