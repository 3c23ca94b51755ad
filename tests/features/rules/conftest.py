import pytest

from tienlen.ui.language import set_language


@pytest.fixture(autouse=True)
def english():
    set_language("en")


@pytest.fixture(autouse=True)
def known_cards(monkeypatch):
    """A random deal under Southern rules is now and then an instant win, which closes the table."""
    monkeypatch.setattr("tienlen.features.match.mode.fresh_number", lambda: 7)
