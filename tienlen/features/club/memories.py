"""What the player's opponents bring up. Each remark is about something that the save says happened."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from tienlen.features.club.season import DEALS, FINAL, Sitting
from tienlen.features.club.words import member_name
from tienlen.storage.club import SEATS, YOU, Chop, ClubRecord, Season
from tienlen.storage.settings import Settings
from tienlen.ui.portraits import Expression
from tienlen.ui.words.talk import talk_line

Topic = Literal[
    "welcome",  # on the player's first evening
    "you_chopped",  # the speaker, this season
    "i_chopped",  # the player
    "they_chopped",  # the speaker
    "my_title",  # last season's
    "your_title",
    "their_title",
    "you_rose",  # after the last evening
    "you_fell",
    "i_rose",
    "i_fell",
    "you_beat",  # the speaker, at the same table on the last evening
    "i_beat",
]
_LOOKS: dict[Topic, Expression] = {
    "you_chopped": "sly",
    "i_chopped": "sly",
    "they_chopped": "resigned",
    "my_title": "joyful",
    "i_rose": "joyful",
    "i_fell": "resigned",
    "you_beat": "thinking",
    "i_beat": "sly",
}


class Remark(NamedTuple):
    speaker: str
    topic: Topic
    about: str = YOU  # the member whom it names, if any

    @property
    def look(self) -> Expression:
        return _LOOKS.get(self.topic, "pleased")

    def text(self, language: str, settings: Settings) -> str:
        line = talk_line(f"{language}-club", self.speaker, self.topic, 0)
        return line.format(name=member_name(self.about, settings))


def remarks(record: ClubRecord, season: Season, sitting: Sitting) -> list[Remark]:
    """What is remembered from before tonight, the freshest first, with one remark on each topic."""
    others, played = sitting.members[1:], len(season.evenings)
    earlier = sorted((chop for chop in season.chops if chop.deal < sitting.first_deal), key=lambda c: -c.deal)
    fresh = [chop for chop in earlier if chop.deal >= sitting.first_deal - DEALS]
    title, last = list(_of_the_title(record, season, others)), list(_of_last_evening(season, sitting))
    found = [
        *[Remark(others[0], "welcome")] * (season.number == 1 and not played),
        *(title if not played or sitting.table == FINAL else ()),
        *_of_chops(fresh, others),
        *last,
        *_of_chops(earlier, others),
        *title,
    ]
    by_topic: dict[Topic, Remark] = {}
    for remark in found:
        by_topic.setdefault(remark.topic, remark)
    return list(by_topic.values())


def remark_before_deal(record: ClubRecord, season: Season, sitting: Sitting, played: int) -> Remark | None:
    """About a chop in the deal just played, or else the next remark. The club's screen has had the first."""
    just_now = (chop for chop in season.chops if played and chop.deal == sitting.first_deal + played - 1)
    found = [*_of_chops(just_now, sitting.members[1:]), *remarks(record, season, sitting)[played + 1 :]]
    return found[0] if found else None


def _of_chops(chops: Iterable[Chop], others: tuple[str, ...]) -> Iterator[Remark]:
    for chop in chops:
        if chop.victim in others:
            yield Remark(chop.victim, "you_chopped" if chop.by == YOU else "they_chopped", chop.by)
        elif chop.victim == YOU and chop.by in others:
            yield Remark(chop.by, "i_chopped")


def _of_the_title(record: ClubRecord, season: Season, others: tuple[str, ...]) -> Iterator[Remark]:
    for honour in record.honours[-1:]:
        if honour.season == season.number - 1:
            holder = honour.champion
            topic: Topic = (
                "my_title" if holder in others else "your_title" if holder == YOU else "their_title"
            )
            yield Remark(holder if holder in others else others[-1], topic, holder)


def _of_last_evening(season: Season, sitting: Sitting) -> Iterator[Remark]:
    if not season.evenings:
        return
    order, others = season.evenings[-1].order, sitting.members[1:]
    was_at = {member: order.index(member) // SEATS for member in sitting.members}
    is_final = sitting.table == FINAL
    if was_at[YOU] != sitting.table and not is_final:
        host = next(each for each in others if was_at[each] == sitting.table)
        yield Remark(host, "you_rose" if was_at[YOU] > sitting.table else "you_fell")
    for member in others:
        if was_at[member] == was_at[YOU]:
            yield Remark(member, "i_beat" if order.index(member) < order.index(YOU) else "you_beat")
        elif was_at[member] != sitting.table and not is_final:
            yield Remark(member, "i_rose" if was_at[member] > sitting.table else "i_fell")
