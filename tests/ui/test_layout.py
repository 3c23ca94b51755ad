"""No clipped, overlapping or faint text, and no overlapping controls, in any scene."""

from itertools import chain, combinations

import pygame

from tienlen.ui.art.felt import felt
from tienlen.ui.card_images import CardImages
from tienlen.ui.kit.canvas import Canvas
from tienlen.ui.kit.widgets import Widgets
from tienlen.ui.language import LANGUAGES, set_language
from tienlen.ui.selftest.tour import every_scene, tour
from tienlen.ui.table.scene import Table
from tools.scenarios import scenarios

SIZES = (960, 600), (3840, 2160)


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (c / 255 for c in colour[:3])
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def faults(canvas, scene):
    labels = canvas.labels
    controls = [control for control in scene.controls.items if not control.is_part]
    yield from (f"cut: {label.text}" for label in labels if label.is_cut)
    yield from (f"off screen: {item[0]}" for item in labels if not canvas.rect.contains(item.rect))
    yield from (f"off screen: {item.id}" for item in controls if not canvas.rect.contains(item.rect))
    for one, other in combinations(labels, 2):
        if one.rect.inflate(-1, -1).colliderect(other.rect):
            yield f"text over text: {one.text} / {other.text}"
    for one, other in combinations(controls, 2):
        if one.rect.colliderect(other.rect) or one.id == other.id or set(one.keys) & set(other.keys):
            yield f"controls clash: {one.id} / {other.id}"
    for control in controls:
        for label in labels:
            if control.rect.colliderect(label.rect) and not control.rect.inflate(2, 2).contains(label.rect):
                yield f"text across the edge of {control.id}: {label.text}"
    if isinstance(scene, Table):
        poses = scene.gestures.poses(scene.layout)
        for rect in [control.rect for control in controls] + [*scene.layout.plates, scene.layout.tracker]:
            edge = rect.topleft, rect.topright, rect.bottomleft, rect.bottomright, rect.midtop
            if any(pose.covers(point) for pose in poses for point in edge):
                yield f"the hand touches {rect}"


def faint_text(canvas, ground):
    """Text under 4.5:1 against the middle of the picture behind it."""
    for label in canvas.labels:
        behind = ground.get_at((canvas.px(label.rect.centerx), canvas.px(label.rect.centery - 2)))
        if contrast(label.colour, behind) < 4.5:
            yield f"faint: {label.text} {label.colour} on {behind}"


def test_every_scene_in_both_languages_at_the_smallest_and_largest_sizes(driver, monkeypatch):
    app, found, seen = driver.app, set(), set()
    canvases = [Canvas(size) for size in SIZES]
    images = [CardImages(canvas, app.settings) for canvas in canvases]
    ground, blank = pygame.Surface(SIZES[0]), pygame.Surface((1, 1), pygame.SRCALPHA)
    cloth = felt(SIZES[0], "jade")
    for cards in images:
        monkeypatch.setattr(cards, "_draw", lambda picture: blank)  # slow at 4K, and not what is checked
    for stop in chain(tour(driver), scenarios(driver)):
        scene = app.scene
        seen.add(type(scene))
        for language in LANGUAGES:
            set_language(language)
            for canvas, cards in zip(canvases, images, strict=True):
                with monkeypatch.context() as patch:
                    patch.setattr(app, "canvas", canvas)
                    patch.setattr(app, "cards", cards)
                    canvas.begin()
                    canvas.backdrop(cloth)
                    scene.controls.items = []
                    scene.draw(canvas, Widgets(canvas, scene.controls))
                    here = list(faults(canvas, scene))
                    if canvas.pixels == ground.size:
                        paint_without_text(canvas, ground)
                        here += faint_text(canvas, ground)
                found |= {f"{stop} {language} {canvas.pixels[0]}: {fault}" for fault in here}
        set_language(app.language)
        app.change_settings()
        app.frame(0)  # puts the controls back where the tour expects them
    assert seen == set(every_scene())
    assert not found, "\n".join(sorted(found))


def paint_without_text(canvas, ground):
    lines = {label.picture for label in canvas.labels}
    ground.fblits([item for item in canvas._placed if item[0] not in lines])
