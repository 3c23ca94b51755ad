"""The four-2s switch, which Settings and the table's menu show."""

from dataclasses import replace

from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.kit.flow import Flow
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.words.rules import set_title


def four_twos_switch(flow: Flow, services: Services, played: RuleSet) -> None:
    """Under one of the player's sets it is that set's own option. Otherwise it is the setting."""
    own, label = services.save.rule_set(played.id), _("Four 2s win at once")
    note = _("From the next deal on, except the daily deal and this club season.")
    is_on = services.save.four_twos_under(played)

    def set_to(on: bool) -> None:
        if own:
            services.store.change(
                lambda save: save.with_rule_set(replace(own, rules=own.rules.with_four_twos(on)))
            )
        else:
            services.prefs.change(four_twos=on)

    if played.rules.twos_low or (own and own.rules.twos_low):
        flow.switch("four_twos", label, False, None, _("Not available while 2s are low."))
    elif played.id and not own:
        flow.switch(
            "four_twos", label, is_on, None, _("These rules have been deleted, so they cannot change.")
        )
    else:
        whose = _("Part of “{name}”.").format(name=set_title(own)) + " " if own else ""
        flow.switch("four_twos", label, is_on, set_to, whose + note)
