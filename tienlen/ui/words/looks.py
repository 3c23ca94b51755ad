"""The names of the felts and the card backs."""

from tienlen.ui.language import _


def felt_names() -> dict[str, str]:
    free = {"jade": _("Jade"), "indigo": _("Indigo"), "plum": _("Plum"), "slate": _("Slate")}
    return free | {"mat": _("Sedge mat"), "river": _("River"), "pine": _("Pine"), "brocade": _("Brocade")}


def back_names() -> dict[str, str]:
    free = {"lacquer": _("Lacquer"), "indigo": _("Indigo"), "jade": _("Jade")}
    return free | {"tile": _("Tile"), "lantern": _("Lantern"), "lotus": _("Lotus"), "apricot": _("Apricot")}
