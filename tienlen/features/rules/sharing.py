"""Sending a set of rules to a relative, and taking one from them, through the clipboard."""

from tienlen.engine import rule_line
from tienlen.engine.notation import Fault, NotationError
from tienlen.engine.rules import fitted
from tienlen.features.rules.sets import add_set
from tienlen.storage.rule_sets import RuleSet
from tienlen.storage.settings import clean_name
from tienlen.storage.store import Store
from tienlen.ui.kit.bidi import isolated
from tienlen.ui.language import _
from tienlen.ui.words.rules import plain_title


def line_for(shared: RuleSet) -> str:
    return rule_line.write(shared.rules, plain_title(shared))


def take_line(store: Store, text: str) -> RuleSet:
    """Save the pasted rules as a new set, unless that very set is there already. Raises NotationError."""
    rules, name = rule_line.read(text)
    rules, name = fitted(vars(rules)), clean_name(name) or _("Pasted rules")
    same = (each for each in store.save.rule_sets if (each.rules, plain_title(each)) == (rules, name))
    return next(same, None) or add_set(store, rules, name)


def fault_text(error: NotationError) -> str:
    why = {
        Fault.TOO_LONG: _("That text is too long to be a set of rules."),
        Fault.NO_DEAL: _("First copy the line that you were sent. It has “Rules:” in it."),
        Fault.REPEATED: _("“{word}” comes twice."),
        Fault.UNKNOWN_RULE: _("“{word}” is not a rule that this version knows."),
        Fault.BAD_PRICE: _("The price “{word}” must be a whole number from {least} to {most}."),
        Fault.PRICE_ORDER: _("The price “price_second” may not be more than “price_first”."),
        Fault.MISSING: _("The line stops after “Rules:”. Copy all of it."),
    }.get(error.fault, _("The rule “{word}” does not go with the others."))
    word = "".join(letter if letter.isprintable() else "?" for letter in error.word)
    return why.format(word=isolated(word), **error.limits)
