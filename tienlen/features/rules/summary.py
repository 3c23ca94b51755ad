"""A set of rules in a few plain sentences."""

from tienlen.engine.options import Chops, InstantWinKind, QuadBeats, Runs, Suits
from tienlen.engine.rules import Rules
from tienlen.ui.language import _
from tienlen.ui.words.rules import instant_win_names, paying_text, setting_note


def gist(rules: Rules) -> list[str]:
    """Who pays, and what a 2 costs: what most often sets one family's rules apart."""
    texts = [paying_text(rules)]
    if rules.scoring.is_staked:
        texts.append(_("A black 2 that is chopped or left in hand costs {black}, and a red 2 costs {red}."))
    elif rules.in_force("twos_cost_extra"):
        texts.append(_("A black 2 left in hand costs {black} more, and a red 2 costs {red} more."))
    return [
        texts[0],
        *(text.format(black=rules.price_black_two, red=rules.price_red_two) for text in texts[1:]),
    ]


def summary(rules: Rules) -> list[str]:
    texts = [" ".join(_playing(rules)), _chopping(rules), *gist(rules)]
    if rules.in_force("pays_for_all"):
        texts.append(
            _("If only the winner ever plays, whoever first passed while able to play pays for everyone.")
        )
    if kinds := [instant_win_names()[kind] for kind in InstantWinKind if kind in rules.instant_wins]:
        texts.append(_("These win as they are dealt: {hands}.").format(hands=", ".join(kinds).lower()))
    return texts


def _playing(rules: Rules) -> list[str]:
    is_free = rules.suits is Suits.ANY
    texts = [_("Any suit may answer.") if is_free else _("You must follow the suit, unless you play 2s.")]
    if rules.twos_low:
        texts.append(setting_note(rules, "twos_low"))
    if rules.runs is not Runs.NO_TWOS:
        texts.append(setting_note(rules, "runs"))
    if not rules.finish_on_two:
        texts.append(_("You may not go out on a 2."))
    return texts


def _chopping(rules: Rules) -> str:
    if rules.chops is Chops.NONE:
        return setting_note(rules, "chops")
    if rules.chops is Chops.QUADS:
        text = _("Only four of a kind chops a 2.")
    else:
        text = _("Three pairs in a row, or four of a kind, chop a 2.")
    more = {
        QuadBeats.TWO_TWOS: _("Four of a kind also chops a pair of 2s."),
        QuadBeats.ANY_SINGLE_OR_PAIR: _("Four of a kind also chops any single or pair."),
    }
    return f"{text} {more.get(rules.quad_beats, '')}".strip()
