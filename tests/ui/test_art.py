"""The art keeps the promises that the layout relies on, and the sounds are fit to play."""

import wave
from itertools import combinations

import numpy as np
import pygame
import pytest

from tests.support.kept_drawings import kept_drawing
from tienlen.bots import CHARACTERS
from tienlen.engine.cards import PACK
from tienlen.resources import asset_path
from tienlen.ui.art.cards import BACKS, card_back, card_face
from tienlen.ui.art.drum import drum
from tienlen.ui.art.felt import FELTS, felt
from tienlen.ui.art.palette import EDGE, GOLD, IVORY
from tienlen.ui.art.suits import suit_colour, suit_symbol
from tienlen.ui.kit import theme
from tienlen.ui.portraits import BUST_ASPECT, CHIN, EXPRESSIONS, HEAD_TOP, PLAYER_FACES, bust, portrait

PEOPLE = (*CHARACTERS, *PLAYER_FACES, "sau", "loc", "yen")
SOUNDS = ("select", "deal", "play", "pass", "clear", "chop", "turn", "refuse", "win", "lose", "click")


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def luminance(colours):
    channels = np.asarray(colours) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


@pytest.mark.parametrize(("large_index", "foot"), [(False, 66), (True, 74)])
def test_the_left_strip_holds_the_whole_index_and_nothing_else(large_index, foot):
    strips = set()
    for card in PACK:
        face = pixels(card_face(card, (100, 140), False, large_index))
        assert (face[34, 4:-4] == IVORY).all(), f"{card} crosses the strip's edge"
        assert (face[4:34, foot:-4] == IVORY).all(), f"{card} has ink under its index"
        strips.add(face[:34].tobytes())
    assert len(strips) == len(PACK)


def test_every_court_card_has_a_figure_in_the_right_colours():
    for card in PACK[32:44]:
        figure = pixels(card_face(card, (150, 210), True))[56:140, 10:200]
        assert (figure != IVORY).any(axis=2).mean() > 0.5, card
        red, green, blue = figure.T
        assert not ((red > green + 100) & (blue > green + 100)).any(), f"{card} shows placeholder magenta"


def test_four_colours_are_distinct_and_all_ink_is_legible():
    assert len({suit_colour(suit, True) for suit in range(4)}) == 4
    for four_colour in (False, True):
        assert all(contrast(IVORY, suit_colour(suit, four_colour)) >= 4.5 for suit in range(4))


@pytest.mark.parametrize("size", [(29, 40), (61, 85), (429, 600)])
def test_cards_are_opaque_with_clear_corners_that_leave_no_dark_fringe(size):
    faces = [card_face(PACK[index], size, False) for index in (0, 40, 47)]
    for card in faces + [card_back(size, style) for style in BACKS]:
        assert card.get_size() == size
        alpha = pygame.surfarray.array_alpha(card)
        assert alpha[0, 0] < 64
        assert (alpha[size[0] // 10 + 1 : -size[0] // 10 - 1] == 255).all()
        assert (pixels(card)[alpha < 255] >= np.array(EDGE) - 2).all()


def test_symbols_are_one_colour_even_where_clear():
    for shape in [drum(41, GOLD), drum(300, GOLD), *(suit_symbol(suit, 40, GOLD) for suit in range(4))]:
        assert (pixels(shape) == GOLD).all()
        assert 0.15 < pygame.surfarray.array_alpha(shape).mean() / 255 < 0.8


@pytest.mark.parametrize("colour", [theme.TEXT, theme.SOFT], ids=["text", "soft"])
@pytest.mark.parametrize("style", FELTS)
def test_text_is_legible_everywhere_on_the_felt(style, colour):
    assert contrast(colour, pixels(felt((400, 300), style))).min() >= 4.5


@pytest.mark.parametrize("style", BACKS)
def test_a_small_back_has_a_border_that_stands_out_on_every_felt(style):
    border = pixels(card_back((49, 68), style))[1:3, 34]
    for cloth in FELTS:
        lightest = luminance(pixels(felt((64, 64), cloth))).max()
        assert (luminance(border).min() + 0.05) / (lightest + 0.05) >= 4.5, cloth


@pytest.mark.parametrize("id", PEOPLE)
def test_every_bust_is_whole_and_every_expression_changes_the_face(id):
    height, width = 120, round(120 * BUST_ASPECT)
    faces = []
    for expression in EXPRESSIONS:
        picture = bust(id, expression, height)
        assert picture.get_size() == (width, height)
        alpha = pygame.surfarray.array_alpha(picture)
        assert not alpha[[0, -1]].any(), f"{expression} is cut at a side"
        assert not alpha[:, 0].any(), f"{expression} is cut at the top"
        assert (alpha[width // 5 : -width // 5, -height // 6 :] == 255).all(), "the chest has a gap"
        assert (alpha[width // 2, round(height * (HEAD_TOP + CHIN) / 2) :] == 255).all(), "the neck has a gap"
        faces.append(pixels(picture)[width // 2 : width * 3 // 4, height * 3 // 10 : round(height * CHIN)])
    for one, other in combinations(faces, 2):
        assert (np.abs(one - other).max(axis=2) > 60).mean() > 0.05


def test_a_mirrored_bust_is_the_same_person_facing_the_other_way():
    assert (pixels(bust("tu", "sly", 80, mirrored=True)) == pixels(bust("tu", "sly", 80))[::-1]).all()


def test_everyone_has_a_round_portrait_of_their_own():
    faces = [portrait(id, "calm", 40) for id in PEOPLE]
    assert len({pixels(face).tobytes() for face in faces}) == len(PEOPLE)
    assert {(face.get_at((1, 1)).a, face.get_at((2, 20)).a) for face in faces} == {(0, 255)}


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_short_and_neither_clip_nor_click(name):
    with wave.open(str(asset_path("sounds", f"{name}.wav"))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22050)
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
    assert len(samples) < 2 * 22050
    assert 0.1 < np.abs(samples).max() < 0.7
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.002
    assert abs(samples.mean()) < 0.005


def test_a_drawing_that_the_tests_keep_is_the_same_as_a_fresh_one(tmp_path):
    size, read = (120, 100), kept_drawing.__wrapped__
    for colour in ("#c03", "#30c"):
        body = f'<circle cx="50" cy="50" r="40" fill="{colour}" opacity="0.5"/>'
        fresh, kept = (pygame.image.tobytes(read(tmp_path, body, size), "RGBA") for _ in range(2))
        assert fresh == kept == pygame.image.tobytes(read(None, body, size), "RGBA")
    assert len(list(tmp_path.iterdir())) == 2
