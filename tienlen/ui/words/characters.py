"""The characters: how each plays, and how strongly."""

from tienlen.bots.opponents import Opponent
from tienlen.storage.save import Save
from tienlen.ui.language import _
from tienlen.ui.words.table import level_names


def style_line(id: str) -> str:
    return {
        "na": _("Splits her pairs"),
        "minh": _("Rushes out his 2s"),
        "hoa": _("Overlooks a last card"),
        "bay": _("Counts only the 2s"),
        "khoa": _("Hates to pass"),
        "tu": _("Sits on her 2s"),
        "lan": _("Loves a long run"),
        "tuan": _("Leads his pairs"),
        "mai": _("Waits, then strikes"),
        "dung": _("Leads singles first"),
        "linh": _("Works out the ending"),
        "tam": _("Thinks tricks ahead"),
    }[id]


def strength_text(opponent: Opponent) -> str:
    """A character's rating, or the level that they play at instead."""
    return str(opponent.rating) if opponent.in_character else level_names()[opponent.level]


def spoken_rating(rating: int | str) -> str:
    """By ear, a bare number could be anything."""
    return _("Rating") + f" {rating}"


def style_tip(id: str) -> str:
    """What a player can do about it."""
    return {
        "na": _("Bé Na has just learned. She breaks pairs to answer singles, so lead your pairs late."),
        "minh": _("Minh cannot wait to show a 2. Draw them out early, and your aces will win later."),
        "hoa": _("Hoa is too busy chatting to watch your hand. She will lead low to your last card."),
        "bay": _("Chú Bảy remembers only the 2s, and may not see that he has a sure way out."),
        "khoa": _("Khoa answers almost anything. Let him spend his high cards, then take over."),
        "tu": _("Bà Tư saves her 2s for the end. Your aces win early, and a bomb is worth keeping."),
        "lan": _("Lan leads her longest run, even if it breaks a pair. Keep a high run to top it."),
        "tuan": _("Tuấn serves his pairs first. Keep a high pair to take the lead from him."),
        "mai": _("Mai lets early tricks go. Her passes hide good cards, so shed while you can."),
        "dung": _("Dũng leads his singles and keeps his combinations. Slip your loose cards in."),
        "linh": _("Linh works out her last few cards with care. Get ahead of her early."),
        "tam": _("Ông Tâm, the champion, reads your passes and plays each move ahead in his mind."),
    }[id]


def record_text(save: Save, id: str) -> str:
    record = save.record_against(id)
    if not record.deals:
        return _("Not played yet")
    return _("You were ahead: {ahead} of {deals}").format(ahead=record.ahead, deals=record.deals)


def rating_line(save: Save) -> str:
    rating = save.rating.estimate
    return _("Your rating: {rating}").format(rating=f"{rating.value} ± {rating.error}") if rating else ""


def suggestion_note(save: Save) -> str:
    if rating := save.rating.estimate:
        return _("Suggested: the characters nearest your rating of {rating}.").format(rating=rating.value)
    return _("Suggested: the gentlest characters, until you have a rating.")
