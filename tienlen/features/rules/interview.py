"""Bà Tư asks how the player's family plays, and then reads the rules back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from tienlen.engine.cards import parse_cards
from tienlen.engine.options import Scoring
from tienlen.features.rules.editor import RulesEditor
from tienlen.features.rules.how_to_play import write_bullets
from tienlen.features.rules.name_box import NameBox
from tienlen.features.rules.prices import draw_cards_in, draw_payment, draw_prices
from tienlen.features.rules.questions import MOST_QUESTIONS, Answers, Exhibit, Question, Reply
from tienlen.features.rules.sets import add_set, make_current
from tienlen.features.rules.summary import summary
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.card_images import row_width
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas, centred
from tienlen.ui.kit.controls import Control, ControlState, Role
from tienlen.ui.kit.flow import Flow, cells
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.services import Services
from tienlen.ui.tableside import Tableside
from tienlen.ui.words.plays import cards_text

Pick = Callable[[RuleSet], None]
HOST = "tu"
_EXHIBIT, _PICTURE = 170, 104  # the heights of cards
_REPLY_WIDTH, _CAPTION_WIDTH, _SUMMARY_WIDTH, _REPLY_WORDS_HEIGHT = 300, 170, 940, 84


class Interview(Tableside):
    """The set is saved from the first answer on. At the end it becomes what Play deals, and `pick` hears."""

    def __init__(self, services: Services, pick: Pick, deal: Pick) -> None:
        super().__init__(services)
        self._pick, self._deal = pick, deal
        self.answers, self.at = Answers(services.save.current_rules.rules), 0
        self.made: RuleSet | None = None
        self._name = NameBox(services, "", "", self._rename)

    def cloth_height(self, canvas: Canvas) -> float:
        return 470 + 100 * (canvas.text_scale - 1)

    def _keep(self) -> RuleSet:
        store, rules = self.services.store, self.answers.rules()
        made = self.made = (
            replace(self.made, rules=rules) if self.made else add_set(store, rules, _("Our rules"))
        )
        store.change(lambda save: save.with_rule_set(made))
        return made

    def _rename(self, typed: str) -> None:
        made = self._keep()
        self._on_edit(replace(made, name=self._name.free(typed, made)))

    def _on_edit(self, edited: RuleSet) -> None:
        self.answers.edit(edited.rules)
        self.made = edited
        self._pick(self._keep())

    def resume(self) -> None:
        """The full list of options has a name box too."""
        self._name = NameBox(self.services, "", self.made.name if self.made else "", self._rename)

    def _go_to(self, at: int) -> None:
        self.at, self.controls.scroll.offset = at, 0
        self.controls.focus = self.controls.heard = None
        self.nav.ignore_double_click()
        if at >= len(self.answers.questions()):
            make_current(self.services.store, made := self._keep())
            self._pick(made)

    def _reply(self, question: Question, reply: Reply) -> None:
        self.answers.give(question, reply.options)
        self._keep()
        self._go_to(self.at + 1)

    def _set_price(self, question: Question, name: str, price: int) -> None:
        self.answers.give(question, {name: price})
        self._keep()

    def _not_sure(self, question: Question) -> None:
        self.answers.take_back(question)
        if self.made:
            self._keep()
        self._go_to(self.at + 1)

    def back(self) -> None:
        if self.at:
            self._go_to(self.at - 1)
        else:
            super().back()

    def _start(self, made: RuleSet) -> None:
        self.nav.pop()
        self._deal(made)

    def draw_table(self, canvas: Canvas, ui: Widgets) -> None:
        self.controls.title = _("How does your family play?")
        questions = self.answers.questions()
        if self.at < len(questions):
            self._draw_question(ui, questions[self.at], len(questions))
        elif self.made:
            self._draw_summary(ui, self.made)

    def _draw_question(self, ui: Widgets, question: Question, count: int) -> None:
        with self.speech(ui, HOST, "thinking" if self.at % 2 else "pleased") as words:
            # Until it is known who pays, more questions may yet apply.
            progress = _("{count} of {length}").format(
                count=self.at + 1, length=count if self.at > 1 else MOST_QUESTIONS
            )
            words.text(f"{self.controls.title} · {progress}", styles.TAG, theme.LACQUER)
            words.text(question.text, styles.TITLE if len(question.text) < 50 else styles.HEADING, theme.INK)
        left = [self.back_button()]
        if self.made:
            left.append(Button("finish", _("Skip the rest"), partial(self._go_to, count), "flat"))
        right = [Button("unsure", _("Not sure"), partial(self._not_sure, question))]
        if question.prices:
            right.append(
                Button("next", _("That's right"), partial(self._go_to, self.at + 1), "gold", pygame.K_RETURN)
            )
        with self.cloth(ui, left, right) as flow:
            if question.prices:
                flow.space(gaps.WIDE)
                pick = partial(self._set_price, question)
                draw_prices(self.services, flow, self.answers.rules(), question.prices, _PICTURE, pick)
            elif question.exhibits:
                self._draw_exhibits(flow, question.exhibits)
                self._draw_replies(flow, question)
            else:
                self._draw_pictured_replies(flow, question)

    def _draw_exhibits(self, flow: Flow, exhibits: tuple[Exhibit, ...]) -> None:
        canvas = flow.canvas
        captions, row = (
            flow.space(canvas.line_height(styles.LABEL) + gaps.SMALL),
            flow.space(_EXHIBIT + gaps.WIDE),
        )
        hands = [parse_cards(each.cards) for each in exhibits]
        widths = [
            max(row_width(len(cards), _EXHIBIT), canvas.grown(_CAPTION_WIDTH)) + 2 * gaps.HUGE
            for cards in hands
        ]
        x = row.centerx - sum(widths) / 2
        for exhibit, cards, width in zip(exhibits, hands, widths, strict=True):
            room = FRect(x, row.y, width, _EXHIBIT)
            caption = canvas.text(
                exhibit.caption, (room.centerx, captions.centery), styles.LABEL, align="centre"
            )
            draw_cards_in(self.services, cards, room)
            canvas.describe(f"{exhibit.caption}: {cards_text(cards)}", room.union(caption))
            x += width

    def _reply_control(self, question: Question, reply: Reply, rect: FRect, flow: Flow) -> theme.Colour:
        is_given = self.answers.given.get(question.id) == reply.options
        action = partial(self._reply, question, reply)
        about = sentences(reply.note, _("Your answer") if is_given else "")
        control = Control(reply.id, rect, Role.BUTTON, reply.label, ControlState(), action, description=about)
        return flow.ui.surface(control, "chosen" if is_given else "plain")

    def _draw_replies(self, flow: Flow, question: Question) -> None:
        canvas, count = flow.canvas, len(question.replies)
        row = flow.space(canvas.line_height(styles.HEADING) + gaps.HUGE)
        row = centred(*row.center, min(row.w, count * canvas.grown(_REPLY_WIDTH + gaps.HUGE)), row.h)
        for reply, rect in zip(question.replies, cells(flow.ui, row, *[None] * count), strict=True):
            ink = self._reply_control(question, reply, rect, flow)
            canvas.text(reply.label, rect.center, styles.HEADING, ink, "centre", rect.w - gaps.LARGE)

    def _draw_pictured_replies(self, flow: Flow, question: Question) -> None:
        canvas, ui = flow.canvas, flow.ui
        flow.space(gaps.WIDE / canvas.text_scale**4)
        row = flow.space(_PICTURE + 2 * gaps.LARGE + canvas.grown(_REPLY_WORDS_HEIGHT))
        for reply, tile in zip(question.replies, cells(ui, row, *[None] * 4, gap=gaps.MEDIUM), strict=True):
            ink = self._reply_control(question, reply, tile, flow)
            picture = FRect(tile.x + gaps.MEDIUM, tile.y + gaps.LARGE, tile.w - gaps.WIDE, _PICTURE)
            with canvas.unread():
                self._draw_picture(flow, reply, picture)
                words = Flow(ui, picture.x, picture.bottom + gaps.MEDIUM, picture.w)
                words.text(reply.label, styles.STRONG, ink, "centre")
                words.text(reply.note, styles.CAPTION, theme.SOFT, "centre")

    def _draw_picture(self, flow: Flow, reply: Reply, room: FRect) -> None:
        if reply.cards:
            draw_cards_in(self.services, parse_cards(reply.cards), room)
        elif reply.id == Scoring.SOUTHERN:
            draw_payment(flow, room, "bay", "lan")
        elif reply.id == Scoring.WINNER_TAKES_ALL:
            draw_payment(flow, room, "bay minh hoa", "lan")
        else:
            for at, id in enumerate(("lan", "hoa", "minh")):
                centre = room.centerx + (at - 1) * room.h * 0.74, room.centery + (at - 1) * gaps.MEDIUM
                draw_portrait(flow.canvas, id, centre, room.h * 0.7, "pleased")

    def _draw_summary(self, ui: Widgets, made: RuleSet) -> None:
        with self.speech(ui, HOST, "joyful") as words:
            words.text(_("So that is how you play!"), styles.TITLE, theme.INK)
            words.text(_("From now on, you play by these rules."), styles.BODY, theme.INK)
        left = [
            self.back_button(),
            Button(
                "edit",
                _("All the options"),
                lambda: self.nav.push(RulesEditor(self.services, made, self._on_edit)),
            ),
        ]
        right = [
            Button("done", _("Later"), self.nav.pop, "flat"),
            Button("start", _("Deal the cards"), partial(self._start, made), "gold", pygame.K_RETURN),
        ]
        with self.cloth(ui, left, right, _SUMMARY_WIDTH) as flow, flow.well(theme.TRIM) as well:
            self._name.draw(well, made)
            write_bullets(well, summary(made.rules), gap=gaps.TIGHT)
