"""Deals that come in as text, from a friend or from a real table. Past deals keeps the latest."""

from datetime import date
from functools import lru_cache

from tienlen.engine.deal import Deal
from tienlen.engine.notation import NotationError
from tienlen.features.review.paste_words import fault_text, objection_to
from tienlen.features.review.screen import open_pasted
from tienlen.storage.pasted import KEPT_PASTED, DealText, PastedDeal
from tienlen.ui.kit.text_field import pasted_text
from tienlen.ui.language import _
from tienlen.ui.services import Services


def paste_deal(services: Services) -> str:
    """Keep the clipboard's deal and open its review. Returns what is wrong with it, if anything is."""
    text = pasted_text()
    if not text.strip():
        return _("There is nothing to paste. Copy a deal’s text first.")
    try:
        deal = Deal.from_text(text)
    except NotationError as error:
        return fault_text(error)
    if objection := objection_to(deal):
        return objection
    played = services.save.recent_deals
    pasted = PastedDeal(DealText(deal.to_text()), date.today(), played[-1].id if played else "")
    services.store.change(lambda save: save.with_pasted(pasted))
    open_pasted(services, deal)
    return ""


@lru_cache(maxsize=KEPT_PASTED)
def kept_deal(text: str) -> Deal | None:
    """None if the saved text is no longer a deal that can be reviewed."""
    try:
        deal = Deal.from_text(text)
    except NotationError:
        return None
    return None if objection_to(deal) else deal
