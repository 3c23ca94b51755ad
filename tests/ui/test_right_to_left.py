"""Names in Hebrew, Arabic and Persian. In the patterns, capitals stand for Hebrew letters."""

import pygame
import pytest

from tests.support.waiting import eventually
from tests.ui.table.test_playing import LEADING, sit
from tienlen.ui.kit import bidi, fonts, theme

HEBREW = str.maketrans("ABCDEF", "אבגדהו")


def as_drawn(text):
    shown = "".join(text[start:end][:: -1 if is_rtl else 1] for start, end, is_rtl in bidi.runs(text))
    return "".join(filter(str.isprintable, shown))


@pytest.fixture
def system_has_the_letters():
    pygame.font.init()
    fonts.system.paths()
    eventually(lambda: fonts.poll_scan() or not fonts.system.is_scanning)
    if not all(fonts._source(letter, "Regular") for letter in "אع"):
        pytest.skip("needs a font with Hebrew and Arabic")


@pytest.mark.parametrize(
    ("sentence", "name", "expected"),
    [
        ("{}", "ABC DEF", "FED CBA"),
        ("{} wins", "ABC 12", "12 CBA wins"),
        ("{}: 3 points", "ABC", "CBA: 3 points"),
        ("{} wins", "ABC sara DE!", "!ED sara CBA wins"),
        ("{}, 2", "sara ABC 1.5", "sara 1.5 CBA, 2"),
        ("{} wins", "علی ۱۲", "۱۲ یلع wins"),
        ("{} 1 wins", "AB\u2069\u2067\u202eC", "CBA 1 wins"),
    ],
)
def test_a_name_keeps_its_order_and_leaves_the_sentence_alone(sentence, name, expected):
    text = sentence.format(bidi.isolated(name.translate(HEBREW)))
    assert as_drawn(text) == expected.translate(HEBREW)


def test_a_latin_name_is_left_as_it_is():
    assert bidi.isolated("Nguyễn Ánh 2") == "Nguyễn Ánh 2"


def test_a_name_is_cut_and_wrapped_at_its_own_end(system_has_the_letters):
    name = bidi.isolated("ABC DEF 12".translate(HEBREW))
    width = fonts.text_width("ABC…".translate(HEBREW), 30, "Bold") + 2
    assert as_drawn(fonts.fitted(name, width, 30, 30, "Bold")[0]) == "…CBA".translate(HEBREW)
    name = bidi.isolated("ABCABCABCABCABC DEF ab".translate(HEBREW))
    lines = fonts.wrapped(name + " 3", fonts.text_width(name[:16], 30, "Bold"), 30, "Bold")
    assert as_drawn(lines[1]) == "ab FED 3".translate(HEBREW)


def test_the_first_letter_is_drawn_at_the_right(system_has_the_letters):
    def top_of_ink(name, half):
        line = fonts.render_line(name, 40, "Regular", theme.TEXT)
        return (
            line.subsurface(half * (line.width * 2 // 3), 0, line.width // 3, line.height)
            .get_bounding_rect()
            .top
        )

    assert top_of_ink("לםם", 1) < top_of_ink("לםם", 0)  # the first is the tall one


def test_arabic_letters_join(system_has_the_letters):
    def shapes(name):
        return len(
            pygame.mask.from_surface(
                fonts.render_line(name, 60, "Regular", theme.TEXT)
            ).connected_components()
        )

    assert (shapes("محمد"), shapes("مح\u200cمد")) == (1, 2)


@pytest.mark.parametrize("name", ["שרה כהן", "محمد علي"])
@pytest.mark.pixels
def test_the_caret_moves_the_way_of_the_arrow(driver, system_has_the_letters, name):
    def caret_after(key):
        driver.press(key)
        return next(
            x for picture, (x, _y) in driver.app.display.canvas._placed if picture.width <= 2 < picture.height
        )

    driver.click("settings", "profile", "name")
    driver.post(pygame.TEXTINPUT, text=name)
    places = [caret_after(pygame.K_HOME), *(caret_after(pygame.K_LEFT) for _ in name)]
    assert places == sorted(set(places), reverse=True)
    assert driver.app.settings.name == name


def test_the_table_marks_the_name_off(driver):
    driver.app.prefs.change(name="שרה")
    sit(driver, LEADING)
    assert bidi.isolated("שרה") in driver.texts
