"""The characters: how each plays, and how strongly."""

from tienlen.bots.opponents import COMPANIES, Opponent, company_near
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
        "sau": _("Plays it steady"),
        "loc": _("Plays by the book"),
        "yen": _("Keeps a tidy hand"),
    }[id]


def company_names() -> dict[str, str]:
    return {"gentle": _("Gentle"), "steady": _("Steady"), "sharp": _("Sharp"), "fierce": _("Fierce")}


def strength_text(opponent: Opponent) -> str:
    """How strongly they play, in the word that their company goes by. In an older match, their level."""
    if not opponent.in_character:
        return level_names()[opponent.level]
    own = (id for id, people in COMPANIES.items() if opponent in people[:3])
    return company_names()[next(own, company_near(opponent.rating))]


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
        "sau": _("Cô Sáu keeps the coffee stall. She has no tricks, so plan your hand and keep the lead."),
        "loc": _("Anh Lộc plays soundly, but reads nothing into a pass. Wait for your moment."),
        "yen": _("Chị Yến keeps her runs and pairs together. She will often let a single go by."),
    }[id]


def record_text(save: Save, id: str) -> str:
    record = save.record_against(id)
    if not record.deals:
        return _("Not played yet")
    return _("You were ahead: {ahead} of {deals}").format(ahead=record.ahead, deals=record.deals)
