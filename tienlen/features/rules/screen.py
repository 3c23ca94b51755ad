"""Choosing the rules, among the player's own sets and the built-in games, and looking after the sets."""

from functools import partial

import pygame

from tienlen.engine.games import game_of
from tienlen.engine.notation import NotationError
from tienlen.features.rules.editor import RulesEditor
from tienlen.features.rules.how_to_play import HowToPlay
from tienlen.features.rules.interview import HOST, Interview, Pick
from tienlen.features.rules.sets import MOST_SETS, add_set, has_room, make_current
from tienlen.features.rules.sharing import fault_text, line_for, take_line
from tienlen.features.rules.summary import gist
from tienlen.features.rules.tiles import draw_sets
from tienlen.storage.rule_sets import RuleSet
from tienlen.ui.confirm import Confirm
from tienlen.ui.kit import gaps, styles, theme
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Action
from tienlen.ui.kit.keys import Ctrl
from tienlen.ui.kit.text_field import copy_text, pasted_text
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import _
from tienlen.ui.services import Services
from tienlen.ui.tableside import Tableside
from tienlen.ui.words.rules import game_words, plain_title, set_title


class RulesScreen(Tableside):
    """`pick` hears of every choice and edit at once. `deal` starts a match under a set."""

    def __init__(self, services: Services, chosen: RuleSet, pick: Pick, deal: Pick) -> None:
        super().__init__(services)
        self.chosen, self._pick, self._deal = services.save.rule_set(chosen.id) or chosen, pick, deal
        self._news = self._fault = ""

    def cloth_height(self, canvas: Canvas) -> float:
        return 480 + 60 * (canvas.text_scale - 1)

    def _choose(self, chosen: RuleSet) -> None:
        self.chosen, self._news, self._fault = chosen, "", ""
        self._pick(chosen)

    def _if_room(self, make_a_set: Action) -> Action:
        def refuse() -> None:
            self._fault = _("You have {count} sets of rules, the most that can be kept.").format(
                count=MOST_SETS
            )

        return make_a_set if has_room(self.services.save) else refuse

    def _edit(self) -> None:
        self.nav.push(RulesEditor(self.services, self.chosen, self._choose))

    def _duplicate(self) -> None:
        store = self.services.store
        self._choose(make_current(store, add_set(store, self.chosen.rules, plain_title(self.chosen))))
        self._edit()

    def _interview(self) -> None:
        self.nav.push(Interview(self.services, self._choose, self._deal))

    def _send(self) -> None:
        if copy_text(line_for(self.chosen)):
            self._news = _("Copied as one line. Send it to a relative, who can paste it here.")
            self._fault = ""
        else:
            self._fault = _("The clipboard is not available.")

    def _paste(self) -> None:
        store = self.services.store
        try:
            self._choose(make_current(store, take_line(store, pasted_text())))
        except NotationError as error:
            self._fault = fault_text(error)
            self.services.play_sound("refuse")

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.services.store.change(lambda save: save.without_rule_set(self.chosen.id))
            self._choose(self.services.save.current_rules)

        text = _(
            "“{name}” will be deleted, with its own statistics. Your totals stay, and so do the matches "
            "and past deals that were played under it."
        ).format(name=set_title(self.chosen))
        self.nav.push(Confirm(self.services, _("Delete these rules?"), text, _("Delete"), delete))

    def _buttons(self) -> list[Button]:
        how_to_play = partial(self.nav.push, HowToPlay(self.services, self.chosen))
        edit = self._edit if self.chosen.id else self._if_room(self._edit)
        buttons = [
            Button("how", _("How to play"), how_to_play, key=pygame.K_F1),
            Button("edit", _("Edit"), edit, key=pygame.K_e),
        ]
        if self.chosen.id:
            buttons += [
                Button("duplicate", _("Make a copy"), self._if_room(self._duplicate)),
                Button("send", _("Share"), self._send, key=Ctrl(pygame.K_c)),
                Button("delete", _("Delete"), self._ask_to_delete, key=pygame.K_DELETE),
            ]
        return buttons

    def draw_table(self, canvas: Canvas, ui: Widgets) -> None:
        self.controls.title = _("Rules")
        with self.speech(ui, HOST, "pleased") as words:
            words.text(set_title(self.chosen), styles.TITLE, theme.INK)
            rules = self.chosen.rules
            about = " ".join(gist(rules)) if self.chosen.id else game_words()[game_of(rules)].note
            words.text(
                self._fault or self._news or about, styles.BODY, theme.LACQUER if self._fault else theme.INK
            )
        is_new = not self.services.save.rule_sets
        done = Button("back", _("Done"), self.back, "plain" if is_new else "gold", pygame.K_RETURN)
        with self.cloth(ui, self._buttons(), [done]) as flow:
            ask = Button(
                "ask", _("How does your family play?"), self._if_room(self._interview), key=pygame.K_f
            )
            paste = Button(
                "paste", _("Paste a relative's rules"), self._if_room(self._paste), key=Ctrl(pygame.K_v)
            )
            flow.buttons([ask._replace(style="gold") if is_new else ask], [paste])
            flow.space(gaps.LARGE)
            draw_sets(self.services, flow, self.chosen, self._choose)
