"""The rules of Tiến Lên. The names below are the public interface; the submodules are not."""

from tienlen.engine.cards import parse_cards
from tienlen.engine.deal import Deal
from tienlen.engine.refusal import IllegalPlay
from tienlen.engine.rules import Rules
from tienlen.engine.standing import Standing

__all__ = ["Deal", "IllegalPlay", "Rules", "Standing", "parse_cards"]
