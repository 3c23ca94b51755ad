"""How people type cards and passes, in English and in Vietnamese, as regular expressions."""

import re
import unicodedata
from functools import lru_cache

# Each tuple has one entry for each rank or suit, in the order of `Card`.
_RANK_SIGNS = ("3", "4", "5", "6", "7", "8", "9", "10 t", "j", "q", "k", "a", "2")
_RANK_WORDS = (*[""] * 8, "bồi", "đầm", "già", "át ách xì", "heo hai")
_SUIT_LETTERS = ("s", "c", "d", "h")
_SUIT_NAMES = (
    "♠ ♤ :spades: bích",
    "♣ ♧ ☘ 🍀 :clubs: chuồn tép nhép",
    "♦ ♢ ◆ ◇ ◊ ⋄ ⬥ ⬦ ⬧ ⬨ 🔶 🔷 🔸 🔹 💎 :diamonds: rô",
    "♥ ♡ ❤ ❣ 🖤 🤍 🧡 💛 💚 💙 💜 🤎 🩷 💓 💖 💗 :hearts: :heart: cơ",
)
_EMOJI_MARKS = "\ufe0e\ufe0f\u20e3"  # they change how the character before them is drawn


def _any_of(*spellings: str) -> str:
    """A pattern for any of these words, longest first. A letter may go without its accents."""

    def letter(accented: str) -> str:
        bare = unicodedata.normalize("NFD", accented)[0].replace("đ", "d")
        return re.escape(bare) if bare == accented else f"[{accented}{bare}]"

    words = sorted(" ".join(spellings).split(), key=len, reverse=True)
    return f"(?:{'|'.join(''.join(map(letter, word)) for word in words)})"


_RANK = _any_of(*_RANK_SIGNS, *_RANK_WORDS)
_CARD = rf"(?:{_RANK}\s?{_any_of(*_SUIT_NAMES)}|{_any_of(*_RANK_SIGNS)}{_any_of(*_SUIT_LETTERS)})"
_RANKS = [_any_of(*spellings) for spellings in zip(_RANK_SIGNS, _RANK_WORDS, strict=True)]
_SUITS = [_any_of(*spellings) for spellings in zip(_SUIT_LETTERS, _SUIT_NAMES, strict=True)]
_PUNCTUATION = r"""\s,;/|+&·•、。_–—>!`"'“”‘’«»\[\]\-"""

# Match all of these with re.IGNORECASE, in text that has been through `plain`.
CARD = rf"{_CARD}(?=[\W_]|$|{_CARD})"
PASS = rf"(?:{_any_of('bỏ')}\s?{_any_of('lượt')}|{_any_of('pass bỏ qua')})(?![^\W_])"
SEPARATOR = rf"[{_PUNCTUATION}]|\.(?!\.)"  # several dots mean that something was left out
WORD = rf"\.\.+|\(?[^\s,;(`]*[^{_PUNCTUATION}.(]|\("  # anything else, without punctuation at its end


def plain(text: str) -> str:
    """The text without invisible characters, and with one form for each letter, digit and space."""
    if text.isascii():
        return text
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf" and c not in _EMOJI_MARKS)
    # In pieces, because a long pile of accents takes seconds to normalise whole.
    return re.sub(r"\S{1,256}|\s", lambda piece: unicodedata.normalize("NFKC", piece[0]), visible)


@lru_cache(maxsize=512)
def rank_and_suit(card: str) -> tuple[int, int]:
    """The rank and the suit of a text that matches CARD."""
    rank = next(at for at, rank in enumerate(_RANKS) if re.match(rank, card, re.IGNORECASE))
    suit = next(at for at, suit in enumerate(_SUITS) if re.fullmatch(rf"{_RANK}\s?{suit}", card, re.I))
    return rank, suit
