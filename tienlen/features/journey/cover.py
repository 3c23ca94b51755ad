"""What its tile on Home shows."""

from tienlen.features.journey.route import furthest_open, stop_under_way
from tienlen.features.journey.words import progress_text
from tienlen.storage.save import Save
from tienlen.ui.covers import Cover, Illustration


def journey_cover(save: Save) -> Cover:
    record = save.journey
    return Cover(Illustration((stop_under_way(record) or furthest_open(record)).id), progress_text(record))
