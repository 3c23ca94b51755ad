"""The rules in force, shown with real cards."""

from collections.abc import Callable, Iterable, Sequence

import pygame
from pygame import FRect

from tienlen.bots.characters import CHARACTERS
from tienlen.engine import examples
from tienlen.engine.cards import Card
from tienlen.engine.options import Chops, InstantWinKind
from tienlen.engine.packed import card_order
from tienlen.engine.play import Kind
from tienlen.features.rules import words
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.card_images import row_width
from tienlen.ui.finishers import expression_for
from tienlen.ui.keys_page import KeysPage
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.marks import chevron
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.styles import TextStyle
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _, sentences
from tienlen.ui.portraits import draw_portrait
from tienlen.ui.scene import PagedPanel
from tienlen.ui.services import Services
from tienlen.ui.words.plays import card_text, cards_text, refusal_text
from tienlen.ui.words.rules import instant_win_names, instant_win_notes, set_title, setting_note
from tienlen.ui.words.table import place_name, points_text, signed

_LARGEST, _LARGE, _SMALL = 130, 112, 68  # the heights of cards
_WIDTH, _HEIGHT = 1120, 696
_SUIT_WIDTH, _NAME_WIDTH, _ANSWER_WIDTH, _ARROW_ROOM = 96, 130, 480, 38
_PLACE_WIDTH, _PLACE_HEIGHT, _PLACE_FACE = 170, 176, 120


def _small_card(canvas: Canvas) -> int:
    """Its index would be lost beside large text, so it grows too."""
    return round(canvas.grown(_SMALL))


def write_bullets(
    flow: Flow, texts: Iterable[str], style: TextStyle = styles.BODY, gap: float = gaps.SMALL
) -> None:
    for text in texts:
        flow.canvas.disc(
            (flow.x + gaps.TIGHT, flow.y + flow.canvas.line_height(style) / 2), gaps.SMALL, theme.GOLD
        )
        flow.inset(gaps.WIDE).text(text, style)
        flow.space(gap)


def _beside(flow: Flow, picture: tuple[float, float], write: Callable[[Flow], object]) -> FRect:
    """Words to the right of a picture of this size, the two centred on each other. Returns its place."""
    (width, height), ui = picture, flow.ui
    mark, text = ui.mark(), Flow(ui, flow.x + width, 0, flow.width - width)
    write(text)
    row = flow.space(max(height, text.y))
    ui.put(ui.lift(mark), row.centery - text.y / 2)
    return FRect(row.x, row.centery - height / 2, width, height)


def _filled(flow: Flow, picture: FRect) -> FRect:
    """The whole row that `_beside` has just filled."""
    return FRect(flow.x, 2 * picture.centery - flow.y, flow.width, 2 * (flow.y - picture.centery))


def _example(cards: Sequence[Card]) -> str:
    return _("For example: {cards}").format(cards=cards_text(cards)) if cards else ""


class HowToPlay(PagedPanel):
    def __init__(self, services: Services, named: RuleSet, chapter: str = "cards") -> None:
        super().__init__(services)
        self.rules, self._named = named.rules, named
        self.pages, self.page = len(self._chapters()), list(self._chapters()).index(chapter)

    def _chapters(self) -> dict[str, tuple[str, Callable[[Flow], None]]]:
        chapters: dict[str, tuple[str, Callable[[Flow], None]]] = {
            "cards": (_("Cards"), self._cards),
            "combinations": (_("Combinations"), self._combinations),
            "beating": (_("Beating"), self._beating),
            "turns": (
                _("Turns"),
                lambda flow: write_bullets(flow, words.turn_texts(self.rules), styles.LEAD),
            ),
            "chops": (_("Chops"), self._chops),
            "scoring": (_("Scoring"), self._scoring),
        }
        if self.rules.scoring.is_staked:
            chapters["fines"] = _("Fines"), self._fines
        if self.rules.instant_wins:
            chapters["instant_wins"] = _("Instant wins"), self._instant_wins
        return chapters

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        chapters = self._chapters()
        ids, titles = list(chapters), {id: title for id, (title, _draw) in chapters.items()}
        keys = Button(
            "keys", _("Keys and mouse"), lambda: self.nav.push(KeysPage(self.services)), key=pygame.K_k
        )
        with Sheet(ui, _("How to play"), _WIDTH, set_title(self._named), height=_HEIGHT) as sheet:
            sheet.tabs(
                "chapter",
                _("Page"),
                titles,
                ids[self.page],
                lambda id: self.turn_page(ids.index(id) - self.page),
            )
            sheet.pin()
            chapters[ids[self.page]][1](sheet)
            sheet.footer([self.back_button(), keys], self.page_buttons())

    def _row(self, flow: Flow, cards: Sequence[Card], height: float, step: float | None = None) -> FRect:
        return self.services.display.cards.row(
            cards, flow.x, flow.space(height + gaps.MEDIUM).centery, height, step
        )

    def _cards(self, flow: Flow) -> None:
        rules, cards = self.rules, card_order(self.rules.twos_low).cards
        aim = _("Be the first to play all your cards. Everyone starts with {count}.")
        flow.text(aim.format(count=rules.hand_size), styles.LEAD)
        flow.space(gaps.LARGE)
        flow.heading(_("Ranks, from low to high"))
        step = (flow.width - row_width(1, _LARGEST)) / 12
        self._row(flow, [cards[4 * rank + rank % 4] for rank in range(13)], _LARGEST, step)
        flow.space(gaps.LARGE)
        flow.heading(_("Within a rank, suits from low to high"))
        *suits, notes = flow.split(*[_SUIT_WIDTH] * 4, None)
        for suit, name in enumerate((_("Spades"), _("Clubs"), _("Diamonds"), _("Hearts"))):
            place = suits[suit].space(_LARGEST + gaps.MEDIUM)
            with flow.canvas.unread():
                self.services.display.cards.row(
                    [Card(6, suit)], place.centerx - row_width(1, _LARGEST) / 2, place.centery, _LARGEST
                )
            suits[suit].text(name, styles.CAPTION, theme.SOFT, align="centre")
        ends = _("So the {low} is the lowest card of all, and the {high} is the highest.")
        texts = [ends.format(low=card_text(cards[0]), high=card_text(cards[-1]))]
        if rules.packs > 1:
            texts.append(
                _("This table has two packs. Twin cards are equal, and an equal card does not beat.")
            )
        notes.space(gaps.WIDE)
        write_bullets(notes.inset(gaps.WIDE), texts)

    def _combinations(self, flow: Flow) -> None:
        plays, names = examples.combinations(self.rules), words.combination_words(self.rules)
        for first in range(0, len(plays), 3):
            for column, play in zip(flow.split(None, None, None), plays[first : first + 3], strict=False):
                name, note = names[play.kind]
                picture = self._row(column, play.in_sequence, _LARGE)
                column.text(name, styles.STRONG, theme.GOLD)
                told = sentences(name, note, _example(play.in_sequence))
                flow.canvas.describe(told, picture.union(column.note(note)))
            flow.space(gaps.WIDE)
        write_bullets(flow, [setting_note(self.rules, "runs")])

    def _beating(self, flow: Flow) -> None:
        write_bullets(flow, words.beating_texts(self.rules))
        answers = examples.answers(self.rules)
        for pair in zip(answers[::2], answers[1::2], strict=True):
            for column, answer in zip(flow.columns(2, _ANSWER_WIDTH, gaps.MEDIUM), pair, strict=True):
                self._answer(column, answer)

    def _answer(self, flow: Flow, answer: examples.Answer) -> None:
        def write(text: Flow) -> None:
            if answer.refusal:
                text.text(_("Does not beat it"), styles.TAG, theme.ROSE)
                text.note(refusal_text(answer.refusal))
            else:
                text.text(_("Beats it"), styles.TAG, theme.MINT)

        small = _small_card(flow.canvas)
        led = row_width(3, small)
        with flow.well() as well:
            place = _beside(
                well, (led + flow.canvas.grown(_ARROW_ROOM + gaps.SMALL) + row_width(4, small), small), write
            )
            self.services.display.cards.row(answer.table.cards, place.x, place.centery, small)
            tip = place.x + led + flow.canvas.grown(_ARROW_ROOM * 0.7), place.centery
            # Without a shaft, the arrow's head reads as ">".
            flow.canvas.line([(tip[0] - 19, tip[1]), (tip[0] + 2, tip[1])], theme.SOFT)
            chevron(flow.canvas, tip, 1, theme.SOFT)
            self.services.display.cards.row(
                answer.cards, place.x + led + flow.canvas.grown(_ARROW_ROOM), place.centery, small
            )
            told = sentences(
                f"{_('On the table')}: {cards_text(answer.table.cards)}",
                _("The answer: {cards}").format(cards=cards_text(answer.cards)),
                _("Does not beat it") if answer.refusal else _("Beats it"),
                refusal_text(answer.refusal) if answer.refusal else "",
            )
            flow.canvas.describe(told, _filled(well, place))

    def _chops(self, flow: Flow) -> None:
        canvas, table = flow.canvas, examples.chop_table(self.rules)
        flow.text(words.bomb_text(self.rules))
        if not table:
            return
        flow.space(gaps.MEDIUM)
        height = 100 if len(table) <= 3 else _small_card(canvas)
        target_width = row_width(max(len(target.cards) for target, _bombs in table), height) + 14
        name_width = canvas.grown(_NAME_WIDTH)
        head = flow.row(gaps.WIDE)
        canvas.describe("", head)
        canvas.text(_("On the table"), (head.x + gaps.LARGE, head.centery), styles.TAG, theme.GOLD)
        x = head.x + gaps.LARGE + target_width + name_width
        canvas.text(_("Is chopped by"), (x, head.centery), styles.TAG, theme.GOLD)
        for target, choppers in table:
            runs = [play for play in choppers if play.kind is Kind.PAIR_RUN]
            is_open_ended = bool(runs) and (self.rules.chops is Chops.STANDARD or self.rules.five_pairs_chop)
            if is_open_ended:  # the shortest stands for them all, next to the words that say so
                choppers = [*(play for play in choppers if play not in runs), runs[0]]
            with flow.well(padding=gaps.TIGHT) as well:
                row = well.space(height)
                self.services.display.cards.row(target.cards, row.x, row.centery, height)
                canvas.text(words.target_name(target), (row.x + target_width, row.centery), styles.NOTICE)
                left = x
                for bomb in choppers:
                    left = self.services.display.cards.row(bomb.cards, left, row.centery, height).right + 24
                more = _("or more pairs in a row") * is_open_ended
                canvas.text(more, (left - gaps.SMALL, row.centery), styles.CAPTION, theme.SOFT)
                bombs = ", ".join(filter(None, (*map(words.bomb_name, choppers), more)))
                canvas.describe(f"{words.target_name(target)}. {_('Is chopped by')}: {bombs}", row)

    def _points(self, flow: Flow, points: Sequence[words.Point], padding: float = gaps.SMALL) -> None:
        small = _small_card(flow.canvas)
        width = max(row_width(len(point.cards), small) for point in points) + 20
        for point in points:

            def write(text: Flow, point: words.Point = point) -> None:
                text.text(point.title, styles.STRONG, theme.GOLD)
                text.text(point.text, styles.CAPTION)

            with flow.well(padding=padding) as well:
                place = _beside(well, (width, small), write)
                self.services.display.cards.row(point.cards, place.x, place.centery, small)
                told = sentences(point.title, point.text, _example(point.cards))
                flow.canvas.describe(told, _filled(well, place))

    def _scoring(self, flow: Flow) -> None:
        rules, canvas = self.rules, flow.canvas
        write_bullets(flow, words.scoring_texts(rules))
        flow.space()
        if rules.scoring.stops_at_first:
            self._points(flow, words.losing_hands(rules))
            return
        points = examples.place_points(rules)
        others = [face for face in CHARACTERS if face != self.services.settings.face]
        faces, line = [self.services.settings.face, *others], canvas.line_height(styles.TITLE)
        for place, tile in enumerate(
            flow.grid(len(points), _PLACE_WIDTH, _PLACE_HEIGHT / canvas.text_scale**0.5)
        ):
            canvas.box(tile, theme.WELL, gaps.CORNER)
            name, won = place_name(place, rules.players), points[place]
            canvas.describe(f"{name}: {points_text(won)}", tile)
            size = min(_PLACE_FACE, tile.h - line - 2 * gaps.MEDIUM)
            centre, look = (tile.centerx, tile.y + (tile.h - line) / 2), expression_for(place, rules.players)
            draw_portrait(canvas, faces[place], centre, size, look)
            y, ink = (
                tile.bottom - gaps.SMALL - line / 2,
                theme.MINT if won > 0 else theme.ROSE if won else theme.SOFT,
            )
            canvas.text(name, (tile.centerx - gaps.SMALL, y), styles.STRONG, theme.SOFT, align="right")
            canvas.text(signed(won), (tile.centerx + gaps.SMALL, y), styles.TITLE, ink)

    def _fines(self, flow: Flow) -> None:
        canvas, small, prices = flow.canvas, _SMALL, examples.prices(self.rules)
        whole = row = flow.space(small + gaps.LARGE)
        left = x = canvas.text(_("Prices"), (row.x, row.centery), styles.STRONG, theme.GOLD).right + gaps.WIDE
        for play, price in prices:
            sign = f"= {price}"
            if (
                x + row_width(len(play.cards), small) + gaps.SMALL + canvas.measure(sign, styles.HEADING)
                > row.right
            ):
                row, x = flow.space(small + gaps.LARGE), left
            x = self.services.display.cards.row(play.cards, x, row.centery, small).right + gaps.SMALL
            x = canvas.text(sign, (x, row.centery), styles.HEADING).right + gaps.WIDE
        told = (f"{words.price_name(play)}: {points_text(price)}" for play, price in prices)
        canvas.describe(sentences(_("Prices"), *told), whole.union(row))
        flow.space()
        self._points(flow, words.fines(self.rules))

    def _instant_wins(self, flow: Flow) -> None:
        flow.text(" ".join(words.instant_win_texts(self.rules)))
        flow.space(gaps.MEDIUM)
        names, notes = instant_win_names(), instant_win_notes()
        kinds = [kind for kind in InstantWinKind if kind in self.rules.instant_wins]
        self._points(
            flow,
            [words.Point(names[kind], notes[kind], examples.INSTANT_WINS[kind]) for kind in kinds],
            gaps.TIGHT,
        )
