"""What its tile on Home shows."""

from tienlen.engine.cards import parse_cards
from tienlen.storage.save import Save
from tienlen.ui.covers import Cover, Illustration
from tienlen.ui.language import _, ngettext

PLACE = "da_lat"


def puzzles_cover(save: Save) -> Cover:
    count = len(save.puzzles_solved)
    solved = ngettext("{count} puzzle solved", "{count} puzzles solved", count).format(count=count)
    if rating := save.puzzles.rating:
        solved = _("Puzzle rating {rating}").format(rating=rating)
    illustration = Illustration(PLACE, (("linh", "thinking"),), parse_cards("3S AH"))
    return Cover(illustration, solved if count or rating else _("Find the way to go out first"))
