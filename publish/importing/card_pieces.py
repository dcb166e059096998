"""Cutting a plain YAML or JSON list into its cards' own texts, without reading it.

This is only a guess, which holds if each piece then reads as one card with no mistake."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass

_COMMENTS = r"(?:[ \t]*(?:#[^\r\n]*)?\r?\n|---[ \t]*\r?\n)*+"
_YAML_START = re.compile(rf"\ufeff?{_COMMENTS}(?:\w+:[ \t]*\r?\n{_COMMENTS})?(?=( *)-\s)")
_JSON_START = re.compile(r'\ufeff?\s*(?:\{\s*"\w+"\s*:\s*)?\[(?:\s*\n)?')
_JSON_COMMA = re.compile(r"\s*,(?:\s*\n)?")
_JSON_END = re.compile(r"\s*\]\s*\}?\s*")
_SPACES = re.compile(r"\s*")


@dataclass(frozen=True)
class Pieces:
    text: str
    spans: list[tuple[int, int]]
    opening: str = ""  # what makes a piece a list by itself
    closing: str = ""

    def alone(self, number: int) -> str:
        start, end = self.spans[number]
        return self.opening + self.text[start:end] + self.closing

    def with_piece(self, number: int, alone: str) -> str:
        start, end = self.spans[number]
        return self.text[:start] + alone.removeprefix(self.opening).removesuffix(self.closing) + self.text[end:]


def split_cards(text: str, *, is_json: bool) -> Pieces | None:
    return _json_pieces(text) if is_json else _yaml_pieces(text)


def _yaml_pieces(text: str) -> Pieces | None:
    if not (first := _YAML_START.match(text)):
        return None
    later = re.compile(rf"\n{first[1]}-(?=\s)").finditer(text, first.end())
    starts = [first.end(), *(each.start() + 1 for each in later)]
    # A last line that stands alone would not show which line ends the file has.
    return (
        Pieces(text, list(zip(starts, [*starts[1:], len(text)], strict=True))) if "\n" in text[starts[-1] :] else None
    )


def _json_pieces(text: str) -> Pieces | None:
    decoder, spans, before = json.JSONDecoder(), [], _JSON_START.match(text)
    with suppress(ValueError, RecursionError):
        while before and (spaces := _SPACES.match(text, before.end())):
            end = decoder.raw_decode(text, spaces.end())[1]
            spans.append((before.end(), end))
            if _JSON_END.fullmatch(text, end):
                line_end = "\r\n" if "\r\n" in text else "\n" if "\n" in text.strip() else ""
                return Pieces(text, spans, "[" + line_end, line_end + "]")
            before = _JSON_COMMA.match(text, end)
    return None
