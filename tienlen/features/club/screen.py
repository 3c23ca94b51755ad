"""The club's screen: the tables, the standings, what is at stake, and the way to the player's seat."""

from functools import partial

import pygame
from pygame import FRect, Surface

from tienlen.features.club.activity import ClubMatch
from tienlen.features.club.cabinet import Cabinet
from tienlen.features.club.cover import PLACE
from tienlen.features.club.hall import draw_final, draw_standings, draw_tables
from tienlen.features.club.honours import RollOfHonour
from tienlen.features.club.how_it_works import HowTheClubWorks
from tienlen.features.club.memories import Remark, remarks
from tienlen.features.club.mode import ClubMode, give_up_evening, take_seat
from tienlen.features.club.other_tables import OtherTables
from tienlen.features.club.results import EveningResults
from tienlen.features.club.season import FINAL, finalists, has_reached_final, players_sitting
from tienlen.features.club.stakes import stake_text
from tienlen.features.club.start import SeasonStart
from tienlen.features.club.words import member_name, season_text, stage_text, table_name
from tienlen.storage.club import SEATS, Season
from tienlen.storage.trophies import Trophy
from tienlen.ui.confirm import Confirm
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button, button_height
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.stage import StageSheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.portraits import BUST_ASPECT, bust
from tienlen.ui.prizes import draw_announcement
from tienlen.ui.scene import StagePanel
from tienlen.ui.services import Services
from tienlen.ui.table.speech import draw_tail
from tienlen.ui.table.table import Table
from tienlen.ui.words.narration import talk_text
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import deal_count_text

_STANDINGS, _TALLEST_HALL, _GAPS = 260, 540, 126  # the last is all the space between the screen's parts
_SPEAKER, _SPEAKER_SHOWN, _BUBBLE = 170, 0.78, 380


def open_club(services: Services) -> None:
    if services.save.club.season:
        services.nav.push(Club(services))
    else:
        services.nav.push(SeasonStart(services, lambda: services.nav.push(Club(services))))


class Club(StagePanel):
    place = PLACE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.others = OtherTables(services.store, services.worker)
        self._shown: object = None

    @property
    def season(self) -> Season | None:
        """None only if a save without one has just come from another computer."""
        return self.services.save.club.season

    def update(self, seconds: float) -> None:
        if self.season is None:
            self.back()
            return
        self.others.work()
        shown = self.season, self._waiting_text(self.season)
        if shown != self._shown:
            self._shown = shown
            self.services.display.redraw()

    def close(self) -> None:
        self.others.pause()

    def _sit_down(self) -> None:
        services, season = self.services, self.season
        sitting = players_sitting(season) if season else None
        if season and sitting and (session := take_seat(services.store, services.worker)):
            self.nav.push(Table(services, ClubMatch(services, session, season, sitting, self.others)))

    def _ask_to_give_up(self, is_final: bool) -> None:
        title = _("Give up the final?") if is_final else _("Give up this evening?")
        text = _(
            "You take last place, and a neighbour plays out your cards. These deals are not dealt again."
        )
        self.nav.push(
            Confirm(self.services, title, text, _("Give up"), partial(give_up_evening, self.services.store))
        )

    def _try_again(self) -> None:
        self.others.pause()
        self.services.worker.start(at_once=True)

    def _waiting_text(self, season: Season) -> str:
        """What the player is waiting for, if anything."""
        if season.final or players_sitting(season):
            return ""
        if self.others.has_failed:
            return _("The other tables could not finish. Nothing is lost")
        if playing := self.others.playing:
            deal = deal_count_text(
                min(playing.match.played + 1, playing.match.length or 1), playing.match.length
            )
            return _("{table} is still playing: {deal}").format(
                table=table_name(playing.sitting.table), deal=deal.lower()
            )
        return _("The other tables are still playing")

    def _onward(self, season: Season) -> list[Button]:
        gold = partial(Button, "seat", style="gold", key=pygame.K_RETURN)
        sitting = players_sitting(season)
        if season.final:
            return [gold(_("Next season"), lambda: self.nav.push(SeasonStart(self.services, lambda: None)))]
        if sitting is None:
            return [
                gold(_("Try again"), self._try_again)
                if self.others.has_failed
                else gold(_("One moment…"), None)
            ]
        game = ClubMode().saved(self.services.save)
        if game is None:
            return [gold(_("Take your seat"), self._sit_down)]
        give_up = Button(
            "give_up", _("Give up"), partial(self._ask_to_give_up, sitting.table == FINAL), "quiet"
        )
        count = deal_count_text(game.match.played + 1, game.match.length).lower()
        return [give_up, gold(_("Continue") + " · " + count, self._sit_down)]

    def _links(self, season: Season) -> list[Button]:
        services, push = self.services, self.nav.push
        links = [
            self.back_button(),
            Button("trophies", _("Trophies"), lambda: push(Cabinet(services)), "flat", pygame.K_t),
        ]
        if season.evenings:
            results = Button(
                "results", _("Results"), lambda: push(EveningResults(services, season)), "flat", pygame.K_r
            )
            links.append(results)
        if season.final:
            return [
                *links,
                Button(
                    "honours", _("Roll of honour"), lambda: push(RollOfHonour(services)), "flat", pygame.K_h
                ),
            ]
        how = Button(
            "how",
            _("How it works"),
            lambda: push(HowTheClubWorks(services, season.rule_set)),
            "flat",
            pygame.K_F1,
        )
        return [*links, how]

    def draw(self, canvas: Canvas, ui: Widgets) -> None:
        services, season = self.services, self.season
        if season is None or not self.is_on_top:
            return  # a sheet looks calmer over the bare place
        line = " · ".join((season_text(season.number), stage_text(season), set_title(season.rule_set)))
        with StageSheet(ui, _("The club"), line) as sheet:
            stake = self._waiting_text(season) or stake_text(services.save.club, season, services.settings)
            sheet.text(stake, styles.HEADING, theme.GOLD_LIT)
            sheet.space(gaps.SMALL)
            hall, standings = sheet.split(None, _STANDINGS / canvas.text_scale**0.3, gap=gaps.WIDE)
            room = hall.space(_hall_height(canvas))
            if has_reached_final(season):
                members = season.final.members if season.final else finalists(season)
                draw_final(services, canvas, room, members, season.final is not None)
                self._announce_first_final(ui, season, room)
            else:
                draw_tables(services, canvas, room, season)
            draw_standings(services, canvas, standings.space(room.h), season)
            sheet.footer(self._links(season), self._onward(season))
        sitting = players_sitting(season)
        if sitting and services.settings.table_talk:
            for remark in remarks(services.save.club, season, sitting)[:1]:
                self._draw_remark(canvas, remark, sheet.rect)

    def _announce_first_final(self, ui: Widgets, season: Season, room: FRect) -> None:
        """No deal earns this trophy, so no result announces it."""
        services = self.services
        if players_sitting(season) and all(each.place >= SEATS for each in services.save.club.honours):
            corner = FRect(room.topleft, (room.w - gaps.MEDIUM, room.h / 5))
            draw_announcement(ui, [Trophy.FINALIST], corner, lambda: self.nav.push(Cabinet(services)))

    def _draw_remark(self, canvas: Canvas, remark: Remark, sheet: FRect) -> None:
        """One of tonight's opponents looks over the top of the sheet, and speaks."""
        settings, height = self.services.settings, _SPEAKER * _SPEAKER_SHOWN
        person = FRect(0, 0, _SPEAKER * BUST_ASPECT, height)
        person.bottomright = sheet.right - gaps.WIDE, sheet.top
        tall, shown = canvas.px(_SPEAKER), canvas.px(height)

        def draw() -> Surface:
            whole = bust(remark.speaker, remark.look, tall, mirrored=True)
            return whole.subsurface(0, 0, whole.width, shown).copy()

        picture = canvas.cached(("speaker", remark.speaker, remark.look, tall), draw)
        canvas.add((picture, (canvas.px(person.x), canvas.px(sheet.top) - shown)))
        text = remark.text(self.services.prefs.language, settings)
        width = min(canvas.grown(_BUBBLE), canvas.measure(text, styles.LABEL) + gaps.HAIR)
        bubble = FRect(
            0, 0, width + 2 * gaps.LARGE, canvas.paragraph_height(text, width, styles.LABEL) + gaps.LARGE
        )
        bubble.midright = person.left - gaps.SMALL, person.centery
        for label in canvas.labels:
            if label.rect.inflate(gaps.HUGE, gaps.WIDE).colliderect(bubble):
                bubble.bottom = label.rect.top - gaps.LARGE
        draw_tail(canvas, bubble.midright, 270)
        canvas.box(bubble, theme.TEXT, gaps.CARD_CORNER)
        canvas.describe(talk_text(member_name(remark.speaker, settings), text), bubble)
        canvas.paragraph(text, bubble.move(gaps.LARGE, gaps.SMALL).topleft, width, styles.LABEL, theme.INK)


def _hall_height(canvas: Canvas) -> float:
    """All the room that the title, the stake and the buttons leave, so that nothing has to scroll."""
    lines = sum(map(canvas.line_height, (styles.DISPLAY, styles.LABEL, styles.HEADING)))
    return min(canvas.grown(_TALLEST_HALL), canvas.rect.h - lines - button_height(canvas) - _GAPS)
