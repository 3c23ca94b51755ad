"""The kit on its own: focus, roles, scrolling and the text scale, with no game behind them."""

import pygame
import pytest
from pygame import Event, FRect

from tienlen.ui.kit import shapes
from tienlen.ui.kit.buttons import Button
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Control, Controls, ControlState, Role
from tienlen.ui.kit.flow import Flow
from tienlen.ui.kit.sheet import Sheet
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import set_language

SIZES = {"s": "Small", "m": "Medium", "l": "Large"}


class Form:
    """A sheet with one control of each kind, over as many buttons as are asked for."""

    def __init__(self, rows=0, text_scale=1):
        self.canvas, self.controls = Canvas((1280, 720), text_scale), Controls(lambda: None)
        self.rows = rows
        self.values, self.clicked = {"sound": False, "size": "s", "count": "s"}, []
        self.draw()

    def setter(self, name):
        return lambda value: self.values.update({name: value})

    def button(self, id, **details):
        return Button(id, id.title(), lambda: self.clicked.append(id), **details)

    def draw(self):
        self.canvas.begin()
        self.controls.begin()
        with Sheet(Widgets(self.canvas, self.controls), "Form", 600) as sheet:
            sheet.switch("sound", "Sound", self.values["sound"], self.setter("sound"), "Clicks and chimes")
            sheet.switch("locked", "Locked", True, None)
            sheet.choice("size", "Size", SIZES, self.values["size"], self.setter("size"))
            sheet.stepper("count", "Count", SIZES, self.values["count"], self.setter("count"))
            for row in range(self.rows):
                sheet.buttons([self.button(f"row{row}")], fill=True)
                sheet.space()
            sheet.footer([self.button("done", key=pygame.K_d)])

    def __getitem__(self, id):
        return self.controls.find(id)

    def send(self, kind, **details):
        self.controls.handle(Event(kind, details))
        self.draw()

    def press(self, *keys, mod=0):
        for key in keys:
            self.send(pygame.KEYDOWN, key=key, mod=mod)

    def click(self, point, release=None):
        self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        self.send(pygame.MOUSEBUTTONUP, pos=release or point, button=1)

    def is_in_sight(self, id):
        return self.controls.scroll.window.contains(self[id].rect)


@pytest.fixture(autouse=True)
def ready_to_draw():
    pygame.display.init()
    pygame.font.init()
    set_language("en")


def test_each_widget_registers_its_role_name_and_state():
    form = Form()
    expected = {
        "sound": (Role.SWITCH, "Sound", ControlState(True, False)),
        "locked": (Role.SWITCH, "Locked", ControlState(False, True)),
        "size": (Role.RADIO_GROUP, "Size", ControlState(value="Small")),
        "size.s": (Role.RADIO_BUTTON, "Small", ControlState(True, True)),
        "size.m": (Role.RADIO_BUTTON, "Medium", ControlState(True, False)),
        "count": (Role.SPIN_BUTTON, "Count", ControlState(value="Small")),
        "count.-1": (Role.BUTTON, "Previous", ControlState(False)),
        "done": (Role.BUTTON, "Done", ControlState(True)),
    }
    assert {id: (form[id].role, form[id].name, form[id].state) for id in expected} == expected
    assert form["sound"].description == "Clicks and chimes"
    form.click(form["sound"].rect.center)
    form.click(form["size.l"].rect.center)
    assert (form["sound"].state.checked, form["size"].state.value) == (True, "Large")


def test_a_control_cannot_be_made_without_a_name():
    with pytest.raises(ValueError, match="'next' has no name"):
        Control("next", FRect(), Role.BUTTON, " ", ControlState(), None)


def test_tab_goes_round_in_order_past_parts_and_disabled_controls():
    form, reached = Form(), []
    for _ in range(5):
        form.press(pygame.K_TAB)
        reached.append(form.controls.focus)
    assert reached == ["sound", "size", "count", "done", "sound"]
    form.press(pygame.K_TAB, mod=pygame.KMOD_SHIFT)
    assert form.controls.focus == "done"


def test_arrows_change_a_picker_and_stop_at_its_end():
    form = Form()
    form.press(pygame.K_DOWN, pygame.K_DOWN, *[pygame.K_RIGHT] * 3)
    assert (form.controls.focus, form.values["size"]) == ("size", "l")
    form.press(pygame.K_RETURN)
    assert form.values["size"] == "s"
    form.click(form["size.m"].rect.center)
    assert form.values["size"] == "m"


def test_a_click_counts_only_if_it_ends_where_it_began():
    form = Form(rows=2)
    form.click(form["row0"].rect.center, release=form["row1"].rect.center)
    form.send(pygame.MOUSEBUTTONDOWN, pos=form["row0"].rect.center, button=1)
    form.controls.let_go()
    form.send(pygame.MOUSEBUTTONUP, pos=form["row0"].rect.center, button=1)
    form.click(form["row1"].rect.center)
    assert (form.clicked, form.controls.focus) == (["row1"], None)


def test_a_buttons_key_does_not_work_with_ctrl_or_alt():
    form = Form()
    for mod in (pygame.KMOD_CTRL, pygame.KMOD_ALT, 0):
        form.press(pygame.K_d, mod=mod)
    assert form.clicked == ["done"]


def test_a_sheet_scrolls_only_when_it_must():
    assert Form(rows=5)["scroll"] is None
    assert Form(rows=5, text_scale=1.4)["scroll"].state.value == "0%"


def test_the_wheel_and_keys_scroll_to_the_ends_and_leave_the_footer_still():
    form = Form(rows=30)
    footer, top = form["done"].rect, form["sound"].rect.y
    form.send(pygame.MOUSEWHEEL, y=1)
    assert form["sound"].rect.y == top
    form.send(pygame.MOUSEWHEEL, y=-1)
    assert form["sound"].rect.y < top
    form.press(*[pygame.K_PAGEDOWN] * 5)
    assert (form.is_in_sight("row29"), form["scroll"].state.value, form["done"].rect) == (
        True,
        "100%",
        footer,
    )
    form.press(pygame.K_HOME)
    assert form["sound"].rect.y == top


def test_the_bar_is_dragged_until_it_is_let_go():
    form = Form(rows=30)
    x, y = form.controls.scroll.thumb.center
    form.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    form.send(pygame.MOUSEMOTION, pos=(x - 200, 2000), buttons=(1, 0, 0))
    assert form.is_in_sight("row29")
    form.send(pygame.MOUSEMOTION, pos=(x, y), buttons=(0, 0, 0))  # released in another window
    assert (form.is_in_sight("row29"), form.clicked) == (True, [])


def test_the_focus_is_followed_but_does_not_hold_the_wheel_back():
    form = Form(rows=30)
    for _ in range(33):
        form.press(pygame.K_DOWN)
        assert form.is_in_sight(form.controls.focus)
    assert form.controls.focus == "row29"
    for _ in range(4):
        form.send(pygame.MOUSEWHEEL, y=1)
    assert not form.is_in_sight("row29")


def test_what_is_scrolled_out_of_sight_is_neither_clicked_nor_painted():
    form = Form(rows=30)
    window = form.controls.scroll.window
    hidden = next(each for each in form.controls.items if each.clip and each.rect.top > window.bottom)
    below = window.right - 80, hidden.rect.top + 1
    assert hidden.rect.collidepoint(below) and form.canvas.rect.collidepoint(below)
    form.click(below)
    assert form.clicked == []

    def outside_the_window():
        picture = pygame.Surface((1280, 720))
        form.canvas.paint(picture, everything=True)
        picture.fill(0, window.inflate(2, 2))
        return pygame.image.tobytes(picture, "RGB")

    before = outside_the_window()
    form.send(pygame.MOUSEWHEEL, y=-1)
    assert outside_the_window() == before


@pytest.mark.parametrize(("text_scale", "lefts"), [(1, [0, 400, 800]), (1.4, [0, 600, 600]), (2, [0, 0, 0])])
def test_columns_with_no_room_go_under_the_last(text_scale, lefts):
    flow = Flow(Widgets(Canvas((1280, 720), text_scale), Controls(lambda: None)), 0, 0, 1200)
    assert [column.x for column in flow.columns(3, 350, gap=0)] == lefts


def test_a_row_of_buttons_wraps_rather_than_cut_their_words():
    canvas, controls = Canvas((1280, 720), 1.4), Controls(lambda: None)
    Flow(Widgets(canvas, controls), 0, 0, 400).buttons(
        [Button(str(at), "A long label", print) for at in range(4)]
    )
    assert not any(label.is_cut for label in canvas.labels)
    assert max(control.rect.right for control in controls.items) <= 400
    assert len({control.rect.y for control in controls.items}) == 2


@pytest.mark.parametrize("corner", ["topleft", "midleft", "bottomleft"])
@pytest.mark.parametrize("picker", ["size", "count"])
def test_a_click_on_a_pickers_rim_goes_to_the_part_beside_it(picker, corner):
    form = Form()
    form.values[picker] = "m"
    form.draw()
    form.click(getattr(form[picker].rect.inflate(-2, -2), corner))
    assert form.values[picker] == "s"


@pytest.mark.parametrize("height", [95, 96, 97, 128, 333])
@pytest.mark.parametrize(("radius", "border"), [(0, None), (18, (200, 160, 60)), (45, (200, 160, 60, 90))])
def test_a_tall_box_looks_as_if_drawn_in_one_piece(height, radius, border):
    canvas, fill = Canvas((1280, 720)), (20, 90, 70, 200)
    painted, whole = pygame.Surface((300, 400)), pygame.Surface((300, 400))
    canvas.box(FRect(10, 20, 250, height), fill, radius, border, 2)
    canvas.paint(painted, everything=True)
    whole.blit(shapes.rounded_box((250, height), radius, fill, border, 2), (10, 20))
    assert pygame.image.tobytes(painted, "RGB") == pygame.image.tobytes(whole, "RGB")


def key_tip(canvas, controls, buttons):
    """The last words drawn, once the controls know what the pointer is over."""
    for _ in range(2):
        canvas.begin()
        controls.begin()
        with Widgets(canvas, controls) as ui:
            for button, rect in buttons:
                ui.button(button, rect)
    return next(iter(canvas.labels[len(buttons) :]), None)


@pytest.mark.parametrize("corner", ["topleft", "topright", "bottomleft", "bottomright"])
@pytest.mark.parametrize("by", ["pointer", "focus"])
def test_a_key_shows_on_hover_or_focus_whole_and_beside_its_button(corner, by):
    canvas, controls, rect = Canvas((896, 504), 1.4), Controls(lambda: None), FRect(0, 0, 60, 50)
    setattr(rect, corner, getattr(canvas.rect, corner))
    buttons = [(Button("go", "Go", print, key=pygame.K_PAGEDOWN), rect)]
    assert key_tip(canvas, controls, buttons) is None
    setattr(controls, by, rect.center if by == "pointer" else "go")
    tip = key_tip(canvas, controls, buttons)
    assert tip.text == "Page Down"
    assert canvas.rect.contains(tip.rect)
    assert not tip.rect.colliderect(rect)


def test_no_tip_offers_enter_while_it_belongs_to_the_focused_button():
    canvas, controls = Canvas((1280, 720)), Controls(lambda: None)
    play = Button("play", "Play", print, "gold", pygame.K_RETURN), FRect(100, 100, 100, 50)
    buttons = [play, (Button("other", "Other", print), FRect(300, 100, 100, 50))]
    controls.pointer = play[1].center
    assert key_tip(canvas, controls, buttons).text == "Enter"
    controls.focus = "other"
    assert key_tip(canvas, controls, buttons) is None
