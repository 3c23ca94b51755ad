"""The journey: its places, what is new at each, and its goals."""

from typing import NamedTuple

from tienlen.features.journey.mode import awaits_review, rules_at
from tienlen.features.journey.route import ROUTE, Goal, Keepsake, Stop, furthest_open, stop_under_way
from tienlen.storage.journey import HINTS_TO_BEAT, Attempt, Blossom, JourneyRecord
from tienlen.storage.save import Save
from tienlen.ui.language import _, ngettext
from tienlen.ui.words.looks import back_names, felt_names
from tienlen.ui.words.rules import set_title
from tienlen.ui.words.table import deal_count_text


class StopWords(NamedTuple):
    name: str
    scene: str  # a few words under the name
    way: str  # the new way to play
    teaching: str  # all that a player must know of it


def stop_words(stop: Stop) -> StopWords:
    return {
        "home": StopWords(
            _("Family table"),
            _("It all begins at home."),
            _("Standard rules"),
            _("Shed your cards first. A deal scores 3, 2, 1 and 0, by the order of going out."),
        ),
        "can_tho": StopWords(
            "Cần Thơ",
            _("Dawn at the floating market."),
            _("Southern rules"),
            _("The loser pays the winner, and a 2 that is chopped or left in your hand costs extra."),
        ),
        "sai_gon": StopWords(
            "Sài Gòn",
            _("A late game on the pavement."),
            _("Counting cards"),
            _("The deal stops at the first out, who takes a point for every card left."),
        ),
        "da_lat": StopWords(
            "Đà Lạt",
            _("Mist, pines and a table for two."),
            _("Head to head"),
            _("Half the pack is never dealt, and every pass hands your opponent the lead."),
        ),
        "hoi_an": StopWords(
            "Hội An",
            _("A long night under the lanterns."),
            _("Three with 17 cards"),
            _("Big hands hold long runs and more bombs, so plan yours before you play."),
        ),
        "hue": StopWords(
            "Huế",
            _("The old capital has one throne."),
            _("Winner takes all"),
            _("The first out takes 2 points from everyone. Second is as bad as last, so take risks."),
        ),
        "ha_noi": StopWords(
            "Hà Nội",
            _("Autumn by the Sword Lake."),
            _("Northern rules"),
            _("Answer in exactly the same suits, unless with 2s, and never go out on a 2."),
        ),
        "tet": StopWords(
            "Tết",
            _("The final, against the very best."),
            _("A big table"),
            _("Six play with two packs. Twin cards are equal, and up to eight 2s are in play."),
        ),
    }[stop.id]


def played_stop_words(save: Save, stop: Stop) -> StopWords:
    """The stop's words, naming the family's rules where those are played."""
    named, words = rules_at(save, stop), stop_words(stop)
    if not named.id:
        return words
    return words._replace(way=set_title(named), teaching=_("Your family's own rules, just as you play them."))


def place_names() -> dict[str, str]:
    return {stop.id: stop_words(stop).name for stop in ROUTE}


def stop_count_text(stop: Stop) -> str:
    return _("Stop {count} of {length}").format(count=ROUTE.index(stop) + 1, length=len(ROUTE))


def blossom_count_text(count: int, most: int) -> str:
    return _("{count} of {most} blossoms").format(count=count, most=most)


def progress_text(record: JourneyRecord) -> str:
    if record.game and (stop := stop_under_way(record)):
        return stop_words(stop).name + " · " + deal_count_text(record.game.match.played + 1, stop.deals)
    count = sum(len(record.blossoms_at(stop.id)) for stop in ROUTE)
    if not count:
        return _("Eight stops, from home to Tết")
    return (
        stop_words(furthest_open(record)).name + " · " + blossom_count_text(count, len(Blossom) * len(ROUTE))
    )


def _goal_text(goal: Goal, deals: int) -> str:
    if goal.deals_won == deals:
        return _("Win all {count} deals").format(count=deals)
    if goal.deals_won:
        return _("Win the match and {count} of its deals").format(count=goal.deals_won)
    return (
        _("Win the match")
        if goal.top == 1
        else _("Finish the match in the top {count}").format(count=goal.top)
    )


def goal_texts(stop: Stop) -> dict[Blossom, str]:
    first, second = (_goal_text(goal, stop.deals) for goal in stop.goals)
    third = _("No mistakes; beat Hint {count} times").format(count=HINTS_TO_BEAT)
    return {Blossom.FIRST: first, Blossom.SECOND: second, Blossom.FLAWLESS: third}


def flawless_text(save: Save, attempt: Attempt) -> str:
    """Why this match has not earned the third blossom, or not yet."""
    if attempt.assisted:
        return _("Help was used")
    if attempt.mistakes:
        return ngettext("{count} mistake", "{count} mistakes", attempt.mistakes).format(
            count=attempt.mistakes
        )
    beaten = _("{count} of {needed}").format(count=attempt.hints_beaten, needed=HINTS_TO_BEAT)
    is_from_1_1 = attempt.mistakes_avoided is None and bool(attempt.reviewed)
    needs_more = attempt.hints_beaten < HINTS_TO_BEAT and not is_from_1_1
    if not attempt.is_over:
        return beaten if needs_more else _("On track")
    if awaits_review(save, attempt):
        return _("Being reviewed…")
    if attempt.unreviewed:
        return _("Could not be judged")
    return "" if attempt.has_merit else beaten if needs_more else _("Too few choices")


def keepsake_name(keepsake: Keepsake) -> str:
    if keepsake.setting == "felt":
        return _("{name} table").format(name=felt_names()[keepsake.value])
    return _("{name} card backs").format(name=back_names()[keepsake.value])
