"""The rules in force, shown with real cards."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from tienlen.engine.cards import TWO, Card
from tienlen.engine.examples import chop_table, example, instant_win_points, place_points
from tienlen.engine.kernel import kernel_for
from tienlen.engine.packed import card_order
from tienlen.engine.play import Kind, Play
from tienlen.engine.rules import Rules
from tienlen.ui.app import App
from tienlen.ui.kit import theme
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.scene import PagedPanel
from tienlen.ui.scenes.keys import Keys
from tienlen.ui.words.plays import card_text
from tienlen.ui.words.rules import instant_win_notes, option_note, rules_title
from tienlen.ui.words.table import place_name, signed


def _bullets(canvas: Canvas, room: FRect, top: float, texts: Sequence[str], size: float = 18) -> float:
    for text in filter(None, texts):
        canvas.disc((room.x + 5, top + size * 0.72), 7, theme.GOLD)
        top = canvas.paragraph(text, (room.x + 22, top), room.w - 22, size) + size * 0.62
    return top


class HowToPlay(PagedPanel):
    pages = 5

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.rules = rules

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        body = self.sheet(canvas, _("How to play"), 1120, 760, rules_title(self.rules))
        chapters: list[tuple[str, Callable[[Canvas, FRect], None]]] = [
            (_("Cards"), self._cards),
            (_("Combinations"), self._combinations),
            (_("Turns"), self._turns),
            (_("Chops"), self._chops),
            (_("Scoring"), self._scoring),
        ]
        titles = {at: title for at, (title, _draw) in enumerate(chapters)}
        ui.choice(
            "chapter",
            FRect(body.topleft, (body.w, 44)),
            titles,
            self.page,
            lambda at: self.turn_page(at - self.page),
            name=_("How to play"),
        )
        chapters[self.page][1](canvas, FRect(body.x, body.y + 66, body.w, body.h - 66))
        self.back_button(ui)
        ui.button(
            "keys",
            self.from_left(240),
            _("Keys and mouse"),
            lambda: self.app.push(Keys(self.app)),
            key=pygame.K_k,
        )
        self.pager(ui)

    def _cards(self, canvas: Canvas, room: FRect) -> None:
        rules, cards = self.rules, card_order(self.rules.twos_low).cards
        aim = _("Be the first to play all your cards. Everyone starts with {count}.").format(
            count=rules.hand_size
        )
        canvas.paragraph(aim, room.topleft, room.w, 20)
        canvas.text(_("Ranks, from low to high"), (room.x, room.y + 68), 17, theme.GOLD, "SemiBold")
        self.app.cards.row(
            [cards[4 * rank + rank % 4] for rank in range(13)], room.x, room.y + 162, 140, 79.5
        )
        canvas.text(
            _("Within a rank, suits from low to high"), (room.x, room.y + 274), 17, theme.GOLD, "SemiBold"
        )
        self.app.cards.row([Card(6, suit) for suit in range(4)], room.x, room.y + 368, 140, 112)
        for suit, name in enumerate((_("Spades"), _("Clubs"), _("Diamonds"), _("Hearts"))):
            canvas.text(name, (room.x + 50 + 112 * suit, room.y + 458), 15, theme.SOFT, align="centre")
        ends = _("So the {low} is the lowest card of all, and the {high} is the highest.")
        twins = _("This table has two packs. Twin cards are equal, and an equal card does not beat.")
        notes = (
            ends.format(low=card_text(cards[0]), high=card_text(cards[-1])),
            twins if rules.packs == 2 else "",
        )
        _bullets(canvas, FRect(room.x + 500, room.y, room.w - 500, room.h), room.y + 300, notes)

    def _combinations(self, canvas: Canvas, room: FRect) -> None:
        run = {"no_twos": "8D 9S 10H JC", "two_on_top": "QD KS AH 2C", "wrap": "KD AS 2H 3C"}[self.rules.runs]
        samples = (
            (_("Single"), _("Any one card"), "7H"),
            (_("Pair"), _("Two of a rank"), "9S 9D"),
            (_("Triple"), _("Three of a rank"), "QS QC QH"),
            (_("Quad"), _("Four of a rank"), "5S 5C 5D 5H"),
            (_("Run"), _("Three or more ranks in a row, in any suits"), run),
            (_("Pairs in a row"), _("Three or more pairs, rank after rank"), "4S 4H 5C 5D 6S 6D"),
        )
        for at, (name, note, text) in enumerate(samples):
            x, y = room.x + at % 3 * 356, room.y + at // 3 * 196
            canvas.text(name, (x, y + 10), 18, theme.GOLD, "SemiBold")
            canvas.text(note, (x, y + 34), 15, theme.SOFT, width=340)
            if play := example(self.rules, text):
                self.app.cards.row(play.in_sequence, x, y + 114, 120)
        beating = _("To beat a play, match its kind and number of cards, with a higher top card.")
        _bullets(canvas, room, room.y + 410, (beating, option_note(self.rules, "runs")))

    def _turns(self, canvas: Canvas, room: FRect) -> None:
        rules = self.rules
        comes_back = kernel_for(rules).allows_comeback
        texts = (
            _("In the first deal, whoever holds the lowest dealt card opens, with a play that includes it."),
            option_note(rules, "winner_leads"),
            _(
                "Each player in turn beats the play on the table, or passes. "
                "You may pass even if you could play."
            ),
            _("A pass locks you out until the table clears."),
            option_note(rules, "chop_after_pass") if comes_back else "",
            _(
                "When nobody beats a play, the table clears and its player leads anything. "
                "The leader may not pass."
            ),
            _("If that player has gone out, the next player who still holds cards leads."),
            ""
            if rules.finish_on_two
            else _("Your last play may not hold a 2, and no play may leave you only 2s."),
            _("The deal ends as soon as one player goes out.")
            if rules.scoring == "per_card"
            else _("Players take places as they go out, until only one is left."),
        )
        _bullets(canvas, room, room.y + 8, texts, 19)

    def _chops(self, canvas: Canvas, room: FRect) -> None:
        table = chop_table(self.rules)
        y = canvas.paragraph(option_note(self.rules, "chops"), room.topleft, room.w, 18) + 8
        if not table:
            return
        note = _("A bomb may also be led. A higher bomb of the same kind and size always beats it.")
        y = canvas.paragraph(note, (room.x, y - 6), room.w, 18) + 22
        canvas.text(_("On the table"), (room.x + 12, y), 15, theme.GOLD, "SemiBold")
        canvas.text(_("Is chopped by"), (room.x + 340, y), 15, theme.GOLD, "SemiBold")
        height = min(104, (room.bottom - y - 14) // len(table))
        for at, (target, choppers) in enumerate(table):
            row = FRect(room.x, y + 16 + at * height, room.w, height - 5)
            canvas.box(row, theme.WELL, 10)
            size = min(76, row.h - 8)
            self.app.cards.row(target.cards, row.x + 12, row.centery, size)
            canvas.text(_target_name(target), (row.x + 192, row.centery), 16, weight="Medium", width=140)
            open_ended = self.rules.chops == "standard"
            runs = [play for play in choppers if play.kind is Kind.PAIR_RUN]
            x = row.x + 340
            for bomb in choppers:
                if bomb not in runs[1:] or not open_ended:
                    x = self.app.cards.row(bomb.cards, x, row.centery, size).right + 28
            if runs and open_ended:
                canvas.text(
                    _("or more pairs in a row"), (x - 12, row.centery), 16, theme.SOFT, width=row.right - x
                )

    def _scoring(self, canvas: Canvas, room: FRect) -> None:
        rules = self.rules
        texts = [option_note(rules, "scoring")]
        if rules.scoring == "per_card":
            texts.append(option_note(rules, "twos_cost_extra"))
        if rules.scoring == "southern":
            texts += [
                _("Places: last pays first 2 points, second-last pays second 1, and so on inwards."),
                _("Values: a black 2 is 1, a red 2 is 2, three pairs are 3, a quad is 4, four pairs are 5."),
                _(
                    "Chops: each adds the value it beat to a stake. The player chopped last pays it all, "
                    "unless that play went out."
                ),
                _(
                    "Leftovers: whoever still holds cards pays the winner the value of the 2s and "
                    "bombs among them."
                ),
                _(
                    "Frozen: if you have played nothing when the winner goes out, "
                    "you go last and pay the winner 2 more."
                ),
            ]
        texts.append(_("The most points wins the match; then the most first places."))
        y = room.y if rules.scoring == "per_card" else self._draw_places(canvas, room)
        y = _bullets(canvas, room, y, texts, 17)
        if wins := [instant_win_notes()[win] for win in instant_win_notes() if win in rules.instant_wins]:
            title = _("Instant wins, best first")
            title += "" if rules.scoring == "per_card" else f" ({signed(instant_win_points(rules))})"
            canvas.text(title, (room.x, y + 18), 17, theme.GOLD, "SemiBold")
            for at, half in enumerate((wins[:2], wins[2:])):
                _bullets(canvas, FRect(room.x + at * room.w / 2, y, room.w / 2, 0), y + 38, half, 17)

    def _draw_places(self, canvas: Canvas, room: FRect) -> float:
        for place, points in enumerate(place_points(self.rules)):
            tile = FRect(room.x + place * 133, room.y, 123, 84)
            canvas.box(tile, theme.WELL, 12)
            name = place_name(place, self.rules.players)
            canvas.text(name, (tile.centerx, tile.y + 20), 15, theme.SOFT, align="centre")
            canvas.text(signed(points), (tile.centerx, tile.y + 54), 28, theme.GOLD, "Bold", "centre")
        return room.y + 104


def _target_name(play: Play) -> str:
    if play.kind in (Kind.QUAD, Kind.PAIR_RUN):
        return _("Quad") if play.kind is Kind.QUAD else _("Three pairs")
    if play.top.rank != TWO:
        return _("Any single") if play.kind is Kind.SINGLE else _("Any pair")
    return (_("One 2"), _("Two 2s"), _("Three 2s"))[len(play.cards) - 1]
