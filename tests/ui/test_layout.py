"""Every scene is legible, tidy and described, in both languages and at both text scales.

To check some stops only: STOPS="settings table-*" pytest tests/ui/test_layout.py
"""

import os
from collections import defaultdict
from functools import cache
from itertools import combinations, product

import pygame
import pytest

from tienlen.ui.art.felt import felt
from tienlen.ui.card_images import CardImages
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.controls import Role, State
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import LANGUAGES, set_language
from tienlen.ui.selftest.tour import every_scene
from tienlen.ui.table.scene import Table
from tools.stops import scrolled_pages, stops

LAPTOP = 1366, 690  # a window on a 1366 by 768 screen
SMALL = 960, 540
SIZES = SMALL, LAPTOP, (3840, 2160)
TEXT_SCALES = 1, 1.4
LEAST_PIXELS = {1: 14, 1.4: 20}
CHECKED = {Role.SWITCH, Role.RADIO_BUTTON, Role.TAB}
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
        if canvas.pixels == LAPTOP and label.pixels < LEAST_PIXELS[canvas.text_scale]:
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
        for rect in [control.rect for control in controls] + [*scene.layout.plates, scene.layout.tracker]:
            edge = rect.topleft, rect.topright, rect.bottomleft, rect.bottomright, rect.midtop
            if any(pose.covers(point) for pose in poses for point in edge):
                yield f"the hand touches {rect}"


def description_faults(controls):
    """What a screen reader would be missing, or could not tell apart."""
    ids = [control.id for control in controls]
    for control in controls:
        role, state = control.role, control.state
        if not (isinstance(role, Role) and isinstance(state, State) and any(map(str.isalnum, control.name))):
            yield f"no role, name or state: {control.id}"
        elif (role in CHECKED and state.checked is None) or (role in VALUED and state.value is None):
            yield f"its state does not suit a {role.name}: {control.id}"
        if role in (Role.BUTTON, Role.SWITCH) and state.enabled and not control.action:
            yield f"enabled, but does nothing: {control.id}"
        if control.part_of and control.part_of not in ids:
            yield f"part of nothing: {control.id}"
        if ids.count(control.id) > 1:
            yield f"id used twice: {control.id}"
    names = [(control.name, control.description) for control in controls if not control.part_of]
    yield from (f"name used twice: {name[0]}" for name in names if names.count(name) > 1)


def faint_text(canvas, ground):
    """Text under 4.5:1 against the middle of the picture behind it."""
    lines = {label.picture for label in canvas.labels}
    ground.fblits([item for item in canvas._placed if item[0].get_abs_parent() not in lines])
    for label in canvas.labels:
        spot = label.rect.centerx, label.rect.centery - 2
        if (label.clip or canvas.rect).inflate(-2, -2).collidepoint(spot) and canvas.rect.collidepoint(spot):
            behind = ground.get_at((canvas.px(spot[0]), canvas.px(spot[1])))
            if contrast(label.colour, behind) < 4.5:
                yield f"faint: {label.text} {label.colour} on {behind}"


def faults(canvas, scene, cloth, ground):
    for page in scrolled_pages(scene):
        canvas.begin()
        canvas.backdrop(cloth)
        scene.controls.begin()
        scene.draw(canvas, Widgets(canvas, scene.controls))
        if page == 0:  # labels and controls are listed even while they are scrolled out of sight
            yield from text_faults(canvas, scene)
            yield from control_faults(canvas, scene)
            yield from description_faults(scene.controls.items)
        if canvas.pixels == SMALL:
            yield from faint_text(canvas, ground)
        else:
            scene.controls.scroll.offset = scene.controls.scroll.limit


def test_every_scene_in_both_languages_at_every_size_and_text_scale(driver, monkeypatch):
    app, found, seen = driver.app, defaultdict(set), set()
    only = os.environ.get("STOPS", "").split()
    canvases = [Canvas(size, text_scale) for size, text_scale in product(SIZES, TEXT_SCALES)]
    images = [CardImages(canvas, app.settings) for canvas in canvases]
    ground, cloth, blank = pygame.Surface(SMALL), felt(SMALL, "jade"), pygame.Surface((1, 1), pygame.SRCALPHA)
    for cards in images:
        monkeypatch.setattr(cards, "_draw", lambda picture: blank)  # slow at 4K, and not what is checked
    for stop in stops(driver, only):
        seen.add(type(app.scene))
        for language, (canvas, cards) in product(LANGUAGES, zip(canvases, images, strict=True)):
            set_language(language)
            with monkeypatch.context() as patch:
                patch.setattr(app, "canvas", canvas)
                patch.setattr(app, "cards", cards)
                for fault in faults(canvas, app.scene, cloth, ground):
                    found[f"{stop}: {fault}"].add(f"{language} {canvas.pixels[0]} x{canvas.text_scale}")
        set_language(app.language)
        app.redraw()
        app.frame(0)  # puts the controls back where the tour expects them
    report = "\n".join(f"{fault}  [{', '.join(sorted(where))}]" for fault, where in found.items())
    if report:
        pytest.fail(report, pytrace=False)
    assert only or seen == set(every_scene())
