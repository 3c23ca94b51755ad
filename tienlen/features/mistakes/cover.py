"""What its tile on Home shows."""

from datetime import date

from tienlen.features.mistakes.words import PLACE, due_count_text
from tienlen.storage.save import Save
from tienlen.ui.covers import Cover, Illustration
from tienlen.ui.language import _


def mistakes_cover(save: Save, today: date) -> Cover:
    due = len(save.due_drills(today))
    line = due_count_text(due) if due else _("Practise where you went wrong")
    return Cover(Illustration(PLACE, (("minh", "worried"),)), line)
