"""The box in which a set of rules is named."""

from collections.abc import Callable

from tienlen.features.rules.sets import free_name
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.settings import NAME_LENGTH, clean_name
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.text_field import TextField
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.words.rules import set_title


class NameBox:
    """`on_type` hears of each change to the text, and asks `free` for the name to save."""

    def __init__(self, services: Services, text: str, old_name: str, on_type: Callable[[str], None]) -> None:
        self._services, self._old_name = services, old_name
        self._field = TextField(text, NAME_LENGTH, on_type)

    def free(self, typed: str, named: RuleSet) -> str:
        """The typed name, numbered if another set has it. An empty box gives the old name back."""
        return free_name(self._services.save, clean_name(typed) or self._old_name or _("Our rules"), named.id)

    def draw(self, flow: Flow, named: RuleSet) -> None:
        def finish() -> None:
            flow.ui.controls.focus = None

        typed, note = clean_name(self._field.text), ""
        if typed and typed != named.name:
            note = _("That name is taken, so these are saved as “{name}”.").format(name=set_title(named))
        self._field.types_telex = self._services.settings.telex
        placeholder = set_title(named) if named.id else _("Our rules")
        flow.text_box("name", _("Name these rules"), self._field, placeholder, finish, note)
