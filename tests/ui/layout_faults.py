"""What can be wrong with a scene as it is drawn. Each check yields its faults in words."""

import re
from functools import cache
from itertools import combinations

import pygame
import pytest

from tests.support.listener import Listener
from tests.support.painting import is_blank
from tests.support.shots import scrolled_pages
from tienlen.ui.kit.controls import ControlState, Role
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.table.table import Table

LAPTOP = 1366, 690  # a window on a 1366 by 768 screen
SMALL = 960, 540
NETBOOK = (1084, 532), 1.29  # a window on a 1092 by 614 screen, and the text scale that it is given
LEAST_PIXELS = {(LAPTOP, 1): 14, (LAPTOP, 1.4): 20, NETBOOK: 14}
CHECKED = {Role.SWITCH, Role.RADIO_BUTTON}
VALUED = {Role.RADIO_GROUP, Role.SPIN_BUTTON, Role.TEXT_INPUT, Role.SCROLL_BAR}


@cache
def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (c / 255 for c in colour[:3])
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(tuple(one)), luminance(tuple(other))))
    return (light + 0.05) / (dark + 0.05)


def showing(item):
    return item.rect.clip(item.clip) if item.clip else item.rect


def rects(one, other):
    """Two things that scroll together are compared whole, even while they are out of sight."""
    return (one.rect, other.rect) if one.clip == other.clip else (showing(one), showing(other))


def is_within_reach(canvas, scroll, item):
    if item.clip is None:
        return canvas.rect.inflate(1, 1).contains(item.rect)
    content = pygame.FRect(item.clip.x, item.clip.y - scroll.offset, item.clip.w, item.clip.h + scroll.limit)
    return canvas.rect.contains(item.clip) and item.clip.h >= 120 and content.contains(item.rect)


def text_faults(canvas, scene):
    for label in canvas.labels:
        if label.is_cut:
            yield f"cut: {label.text}"
        if not is_within_reach(canvas, scene.controls.scroll, label):
            yield f"off screen: {label.text}"
        if label.pixels < LEAST_PIXELS.get((canvas.pixels, canvas.text_scale), 0):
            yield f"only {label.pixels} px: {label.text}"
    for one, other in combinations(canvas.labels, 2):
        first, second = rects(one, other)
        if first and first.inflate(-1, -1).colliderect(second):
            yield f"text over text: {one.text} / {other.text}"


def control_faults(canvas, scene):
    # A list is only a name for its items.
    controls = [item for item in scene.controls.items if not item.part_of and item.role is not Role.LIST]
    for one, other in combinations(controls, 2):
        first, second = rects(one, other)
        if first.colliderect(second) or set(one.keys) & set(other.keys):
            yield f"controls clash: {one.id} / {other.id}"
    for control in controls:
        if not is_within_reach(canvas, scene.controls.scroll, control):
            yield f"off screen: {control.id}"
        for label in canvas.labels:
            edge, words = rects(control, label)
            if edge.colliderect(words) and not edge.inflate(2, 2).contains(words):
                yield f"text across the edge of {control.id}: {label.text}"
    if isinstance(scene, Table):
        poses = scene.gestures.poses(scene.layout)
        furniture = [*scene.layout.plates, *[scene.layout.tracker] * scene.has_tracker]
        for rect in [control.rect for control in controls] + furniture:
            edge = rect.topleft, rect.topright, rect.bottomleft, rect.bottomright, rect.midtop
            if any(pose.covers(point) for pose in poses for point in edge):
                yield f"the hand touches {rect}"


def description_faults(controls):
    """What a screen reader would be missing, or could not tell apart."""
    ids = [control.id for control in controls]
    # A list needs no focus, since its scene gives it keys, as the table does the hand.
    out_of_reach = {
        control.id for control in controls if not control.action and control.role is not Role.LIST
    }
    for control in controls:
        role, state = control.role, control.state
        if not (
            isinstance(role, Role) and isinstance(state, ControlState) and any(map(str.isalnum, control.name))
        ):
            yield f"no role, name or state: {control.id}"
        elif (role in CHECKED and state.checked is None) or (role in VALUED and state.value is None):
            yield f"its state does not suit a {role.name}: {control.id}"
        if role in (Role.BUTTON, Role.SWITCH) and state.enabled and not control.action:
            yield f"enabled, but does nothing: {control.id}"
        if control.part_of and control.part_of not in ids:
            yield f"part of nothing: {control.id}"
        if state.enabled and control.action and control.part_of in out_of_reach:
            yield f"for the mouse only: {control.id}"
        if ids.count(control.id) > 1:
            yield f"id used twice: {control.id}"
    names = [(control.name, control.description) for control in controls if not control.part_of]
    yield from (f"name used twice: {name[0]}" for name in names if names.count(name) > 1)


@cache
def _ground(size):
    """One surface serves every check, since each begins with a backdrop that covers it."""
    return pygame.Surface(size, depth=32)


def faint_text(canvas):
    """Text under 4.5:1 against the worst spot of what is really drawn behind it.

    A spot is a square half as tall as the letters, so that a star in the sky does not count.
    """
    lines, ground = {label.picture for label in canvas.labels}, _ground(canvas.pixels)
    ground.fblits(
        [item for item in canvas._placed if not (is_blank(item[0]) or item[0].get_abs_parent() in lines)]
    )
    for label in canvas.labels:
        shown = showing(label).inflate(0, -label.rect.h / 5)  # about as tall as the capitals
        area = pygame.Rect([canvas.px(side) for side in shown]).clip(ground.get_rect())
        spot = label.pixels // 2
        if area.h >= spot and area.w:
            across = max(1, area.w // spot)
            spots = pygame.transform.smoothscale(ground.subsurface(area), (across, 2))
            colours = {tuple(spots.get_at((x, y)))[:3] for x in range(across) for y in range(2)}
            behind = min(colours, key=lambda colour: contrast(label.colour, colour))
            if contrast(label.colour, behind) < 4.5:
                yield f"faint: {label.text} {label.colour} on {behind}"


def draw(canvas, scene, base=None):
    """With a `base`, the scene is drawn as the game draws it: over that scene and its backdrop."""
    canvas.begin()
    if base:
        canvas.backdrop(base.backdrop(canvas))
    for each in dict.fromkeys((base or scene, scene)):
        if base and each.is_overlay:
            canvas.shade(each.darkens)
        each.controls.begin()
        each.draw(canvas, Widgets(canvas, each.controls))


def layout_faults(canvas, scene, base=None):
    """`base` is the screen under the scene, if that is a dialog."""
    for page in scrolled_pages(scene):
        draw(canvas, scene, (base or scene) if canvas.pixels == SMALL else None)
        if page == 0:  # labels and controls are listed even while they are scrolled out of sight
            yield from text_faults(canvas, scene)
            yield from control_faults(canvas, scene)
            yield from description_faults(scene.controls.items)
        if canvas.pixels == SMALL:
            yield from faint_text(canvas)
        else:
            scene.controls.scroll.offset = scene.controls.scroll.limit


def keyboard_faults(canvas, scene):
    """Presses Tab right round the scene. Each control must take the focus, and then be in sight."""
    controls = scene.controls
    before = controls.focus, controls.scroll.offset
    draw(canvas, scene)
    unreached = {control.id for control in controls.items if control.action and not control.part_of}
    for _ in range(len(unreached)):
        scene.event(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
        draw(canvas, scene)
        if focused := controls.focused:
            unreached.discard(focused.id)
            if showing(focused).h < min(focused.rect.h, controls.scroll.window.h / 2) - 1:
                yield f"focused out of sight: {focused.id}"
    yield from (f"Tab never reaches: {id}" for id in sorted(unreached))
    controls.focus, controls.scroll.offset = before


def paging_faults(canvas, scene):
    """Page Down must move a scene that scrolls or has pages."""
    scroll, has_pages = scene.controls.scroll, getattr(scene, "pages", 1) > 1
    before = scroll.offset, getattr(scene, "page", 0)
    scroll.offset = 0
    if has_pages:
        scene.page = 0
    draw(canvas, scene)
    if scroll.limit or has_pages or scene.controls.find("page"):
        scene.event(pygame.Event(pygame.KEYDOWN, key=pygame.K_PAGEDOWN, mod=0))
        if not (scroll.offset or getattr(scene, "page", 0)):
            yield "Page Down does nothing"
    scroll.offset = before[0]
    if has_pages:
        scene.page = before[1]


def reader_faults(app):
    """The listener itself refuses a tree that is not one."""
    listener = Listener()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app.reader, "bridge", listener)
        app.display.redraw()
        app.frame(0)
    if len(listener.tree.nodes) != len(app.scene.controls.items) + 1:
        yield "a control does not reach the reader"
    for node in listener.tree.nodes:
        if not re.search(r"\w", node.name):
            yield f"nothing to say for a {node.role.name}"
    nodes = listener.tree.nodes
    for text in (*listener.heard, *(f"{node.name} {node.description}" for node in nodes)):
        if re.search("[♠♣♦♥‹›←→↑↓✓]", text):
            yield f"a sign that no voice reads: {text}"
