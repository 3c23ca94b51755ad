"""The table that a new player finds, which depends on their language."""

from dataclasses import replace

from tienlen.engine.rules import Rules
from tienlen.storage.save import Save
from tienlen.storage.settings import Setup
from tienlen.storage.store import Store

# The rules, and whether play goes clockwise.
_USUAL = Rules(), True
_BY_LANGUAGE = {"vi": (Rules.preset("southern"), False)}


def suit_first_launch(store: Store, language: str) -> None:
    """Set the table that suits the language, unless the player has already dealt or chosen one."""
    rules, clockwise = _BY_LANGUAGE.get(language, _USUAL)

    def suited(save: Save) -> Save:
        choices = save.current_setup.rules, save.settings.clockwise
        if save.has_sat_down or save.rule_sets or choices not in (_USUAL, *_BY_LANGUAGE.values()):
            return save
        save = save.with_setup(Setup(rules))
        return replace(save, settings=replace(save.settings, clockwise=clockwise))

    if store.is_first_launch and suited(store.save) != store.save:
        store.change(suited)
