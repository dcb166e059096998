"""A file's bytes to text, and what to say when it is not Unicode."""

import codecs
import re
from typing import NamedTuple

from publish.sources.problems import Fault, Place, Problems

USUAL_LEGACY = "windows-1252"
BYTE_ORDER_MARK = "\ufeff"

_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
# What editors and spreadsheets save in, by Python's name and by the one that a designer would type.
_LEGACY = {f"cp{page}": f"windows-{page}" for page in range(1250, 1258)} | {
    "cp874": "cp874",
    "cp932": "ms932",  # Shift-JIS with the characters that Windows adds, such as ①
    "cp949": "cp949",
    "gb18030": "gb18030",
    "big5hkscs": "big5-hkscs",
    "mac-roman": "mac-roman",
}
ENCODINGS = tuple(_LEGACY.values())
LINE_END = re.compile(r"\r\n?|\n")
_WORD = re.compile(r"[^\x00-\x40\[-`{-\x7f]+")
_NOT_UTF_8 = re.compile("[\udc80-\udcff]")
# Legacy bytes are sometimes valid UTF-8 by chance, but they do not then spell any of these.
_SURELY_UTF_8 = (
    "[a-z][\u00a0-\u017f]|[\u00c0-\u017f][a-z]"  # an accent in a word
    "|[\u0386-\u045f]{3}|[\u3000-\ud7a3]{3}"  # Greek or Cyrillic; Chinese, Japanese or Korean
    f"|[\u2010-\u2027\U0001f300-\U0001faff{BYTE_ORDER_MARK}]"  # curly quotes and dashes; emoji
)
_LONGEST_WORD = 30


class Decoded(NamedTuple):
    """Text with its byte-order mark and line ends as they are, so that `encoding` gives the same bytes back."""

    text: str
    encoding: str


def decode(data: bytes, place: Place, encoding: str | None = None, problems: Problems | None = None) -> Decoded:
    """The bytes as UTF-8 or UTF-16; failing those as `encoding`; failing that as Windows-1252, with a warning.

    `encoding` is the model's `import: encoding`: blank if that is not set, and None if it does not apply to this file.
    """
    if b"\0" in data and data[:2] not in _UTF_16:
        raise _not_text()
    if unicode := _as_unicode(data):
        return unicode
    _refuse_a_mixture(data, place)
    name = encoding or USUAL_LEGACY
    try:
        text = data.decode(name)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(name, "replace")
        message = f"this line is not text in UTF-8, UTF-16 or {name}. {_remedy(data, encoding, name)}"
        raise Fault("unreadable", message, _place_after(before, place)) from None
    if not encoding and problems is not None:
        word, offset = _foreign_word(text)
        remedy = _remedy(data, encoding)
        message = f'this file is not Unicode, so it is read as {name}, which gives "{word}". {remedy}'
        problems.warning(_place_after(text[:offset], place), "legacy-encoding", message)
    return Decoded(text, name)


def guess_encoding(data: bytes) -> tuple[str, str] | None:
    """The likeliest encoding of a text file that is not Unicode, and one of its words read that way."""
    if data[:2] in _UTF_16 or _as_unicode(data):
        return None
    import chardet

    # A long stretch of ASCII would use up what it looks at.
    telling = b"\n".join(line for line in data.splitlines() if not line.isascii())
    found = chardet.detect(telling, include_encodings=_LEGACY, compat_names=False)["encoding"]
    name = _LEGACY.get(found or "", USUAL_LEGACY)
    return name, _foreign_word(telling.decode(name, "replace"))[0]


def _as_unicode(data: bytes) -> Decoded | None:
    encoding = _UTF_16.get(data[:2], "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeError:
        if encoding != "utf-8":
            raise _not_text() from None
        return None
    if encoding != "utf-8" and "\0" in text:
        raise _not_text()
    return Decoded(text, encoding)


def _not_text() -> Fault:
    return Fault("unreadable", "this file is not text in UTF-8 or UTF-16. Save it as UTF-8")


def _refuse_a_mixture(data: bytes, place: Place) -> None:
    text = data.decode("utf-8", "surrogateescape")
    words = [word for word in _WORD.findall(text) if not word.isascii()]
    valid = [word for word in words if not _NOT_UTF_8.search(word)]
    mixed = 2 * len(valid) > len(words) or any(re.search(_SURELY_UTF_8, word) for word in valid)
    if mixed and (stray := _NOT_UTF_8.search(text)):
        word = _NOT_UTF_8.sub("?", next(filter(_NOT_UTF_8.search, words))[:_LONGEST_WORD])
        message = (
            f'this file mixes two encodings: some of it is UTF-8, but "{word}" here is not. '
            "Open it as UTF-8, type the spoilt words again, and save it"
        )
        raise Fault("mixed-encoding", message, _place_after(text[: stray.start()], place))


def _remedy(data: bytes, setting: str | None, failed: str = "") -> str:
    guess = None if setting is None else guess_encoding(data)
    if guess is None:
        return "Save it as UTF-8"
    name, word = guess
    if failed and codecs.lookup(name).name == codecs.lookup(failed).name:
        return "Name its encoding under import: encoding in rules.yaml, or save it as UTF-8"
    condition = "If that is right" if name == USUAL_LEGACY and not failed else f'If it should read "{word}"'
    return f"{condition}, put import: {{encoding: {name}}} in rules.yaml. Or save it as UTF-8"


def _foreign_word(text: str) -> tuple[str, int]:
    """The first word with a letter outside ASCII, or else with any such character, and where it starts."""
    words = [word for word in _WORD.finditer(text) if not word[0].isascii()]
    lettered = (word for word in words if len(word[0]) > 1 and re.search(r"[^\W\x00-\x7f]", word[0]))
    word = next(lettered, words[0] if words else None)
    return (word[0][:_LONGEST_WORD], word.start()) if word else ("", 0)


def _place_after(before: str, file: Place) -> Place:
    lines = LINE_END.split(before.removeprefix(BYTE_ORDER_MARK))
    return Place(file.file, len(lines), len(lines[-1]) + 1)
