"""Telex, the usual way to type Vietnamese on a plain keyboard, for desktops whose input method SDL lacks."""

import re
import unicodedata

_TONES = {"f": "\u0300", "s": "\u0301", "r": "\u0309", "x": "\u0303", "j": "\u0323", "z": ""}
_PLAIN = str.maketrans("ăâêôơưđ", "aaeooud")
_SYLLABLE = re.compile(
    r"(qu|gi(?=[aăâeêoôơuư])|ngh?|[cgknpt]h|tr|[bcdđghklmnprstvx])?([aăâeêioôơuưy]{1,3})(ch|n[gh]|[cmnpt])?"
)
# What each key makes of a syllable's vowels. The first rule that matches applies.
_MARKS = {
    "a": [(r"[aă](?=[uy]?$)", "â")],
    "e": [(r"e(?=u?$)", "ê")],
    "o": [(r"^[uư][oơ](?=i?$)", "uô"), (r"^[oơ](?=i?$)", "ô")],
    "w": [(r"^[uư][oôơ]", "ươ"), (r"^u(?=[aiu]?$)", "ư"), (r"[aâ]$", "ă"), (r"^[oô](?=i?$)", "ơ")],
}


def typed(text: str, key: str) -> str:
    """The text after one more key. Typing a mark's key again removes the mark and adds that letter."""
    start = len(text)
    while start and text[start - 1].isalpha():
        start -= 1
    word = text[start:]
    if not (key.isascii() and key.isalpha()):
        return text + key
    letters, tone = _without_tone(word)
    changed = _changed(letters.lower(), tone, key.lower())
    if changed is None:
        return text + key
    cased = (
        new.upper() if old.isupper() else new for new, old in zip(changed[0], letters + key, strict=False)
    )
    return text[:start] + _with_tone("".join(cased), changed[1])


def _changed(word: str, tone: str, key: str) -> tuple[str, str] | None:
    """The new letters and tone; None unless the word is a Vietnamese syllable, or the start of one."""
    syllable = _SYLLABLE.fullmatch(word)
    if key == "w" and word and not syllable and _SYLLABLE.fullmatch(word + "ư"):
        return word + "ư", tone
    if key == "d" and word[:1] in ("d", "đ") and (syllable or len(word) == 1):
        return ("đ" + word[1:], tone) if word[0] == "d" else ("d" + word[1:] + key, tone)
    if not syllable:
        return None
    initial, vowels, final = syllable.groups("")
    if key in _TONES and (tone or key != "z"):
        return (word + key, "") if _TONES[key] == tone else (word, _TONES[key])
    if key == "w" and vowels == "uo" and not final and initial in ("h", "kh", "th"):
        return initial + "uơ", tone  # thuở, unless more follows
    for pattern, mark in _MARKS.get(key, []):
        marked = re.sub(pattern, mark, vowels)
        if marked != vowels:
            return initial + marked + final, tone
        if mark in vowels:
            return initial + vowels.translate(_PLAIN) + final + key, tone
    longer = re.sub("(?<!q)(ưo|uơ)(?=.)", "ươ", word + key)
    return (longer, tone) if _SYLLABLE.fullmatch(longer) else None


def _without_tone(word: str) -> tuple[str, str]:
    pieces = unicodedata.normalize("NFD", word)
    tone = next((piece for piece in pieces if piece in _TONES.values()), "")
    return unicodedata.normalize("NFC", pieces.replace(tone, "", 1)), tone


def _with_tone(word: str, tone: str) -> str:
    """Put the tone mark where names usually have it, as in Hòa and Thúy."""
    syllable = _SYLLABLE.match(word.lower())
    if not syllable:
        return word
    vowels = syllable[2]
    if marked := [at for at, vowel in enumerate(vowels) if not vowel.isascii()]:
        at = marked[-1]
    else:
        at = len(vowels) - 1 if syllable[3] else max(0, len(vowels) - 2)
    end = syllable.start(2) + at + 1
    return unicodedata.normalize("NFC", word[:end] + tone + word[end:])
