"""Text within a line of a chapter: all that a card has, and pictures, footnotes, reference links and more HTML."""

import re
from dataclasses import replace
from functools import cached_property

from publish.markup import constructs, inline, pictures
from publish.markup.constructs import WAY_OUT, masked
from publish.markup.context import FileContext
from publish.markup.fragments import Fragment, Inline
from publish.markup.html_tags import ANY_TAG, OpenTags, attributes_of, html_name, without_entities
from publish.markup.inline import DEEPEST_LINK, Found, InlineReader
from publish.markup.leftovers import leftovers
from publish.markup.lines import Stretch
from publish.markup.names import fold
from publish.markup.pieces import styled, styles_of, trimmed
from publish.markup.unprinted import ATTRIBUTES, UNSEEN
from publish.sources import limits
from publish.sources.problems import Fault

_SPAN = re.compile(rf"\[((?:[^\[\]]|\[[^\[\]]*\])*+)\]({ATTRIBUTES.pattern})")
_FOOTNOTE = re.compile(r"\[\^([^\[\]\s]+)\]")
_REFERENCE = re.compile(r"\[([^\[\]]*)\]")
_EMBEDDED = re.compile(r"!\[\[([^\[\]|]+\.\w{3,4})(?:\\?\|(\d*)[^\[\]]*)?\]\]")
_BARE_ADDRESS = re.compile(
    r"(?:https?://|www\.)\w(?:[^\s<>()\[\]{}|\u3000-\uffff]|\([^\s<>()]*\))*(?<![?!.,:;*_~'\"”’])"
)
_BREWED = re.compile(r"\{\{(?!\s*\w+[.(]\w)[^\s{}]*([^{}]*)\}\}")
_TEMPLATE_TAG = re.compile(r"\{%-? *[a-z][^{}]*%\}")
_LINE_BREAK = re.compile(r"(?<! ) {2,}\n|\\\n|\n(?=\(?[a-z][.)] )")
_LINK_END = re.compile(r"</a>|(?=<a\s)|$", re.IGNORECASE)
_DATA = re.compile(r"data:image/[^\s)>\"']+")


def read_prose(stretch: Stretch, context: FileContext) -> Inline:
    if len(stretch.text) > limits.TEXT_LENGTH and len(_DATA.sub("", stretch.text)) > limits.TEXT_LENGTH:
        message = f"this paragraph is longer than {limits.TEXT_LENGTH:,} characters"
        raise Fault("limit", message, context.place(stretch.offset(0)))
    return trimmed(_ProseReader(stretch, context).read(0, len(stretch.text)))


class _ProseReader(InlineReader):
    pairs_first = False
    starts = re.compile(rf"{InlineReader.starts.pattern}|(?<![^\s(*_~>\u3000-\uffff])(?:h(?=ttps?://)|w(?=ww\.))")

    def __init__(self, stretch: Stretch, context: FileContext) -> None:
        super().__init__(stretch, context.source, context.problems)
        self.context = context
        self.in_chapter = context.in_chapter

    @cached_property
    def _without_code(self) -> str:
        return masked(self.text, constructs.CODE)

    def spaced(self, text: str) -> str:
        lines = _LINE_BREAK.split(super().spaced(text))
        return re.sub(" ?\n ?", "\n", "\n".join(re.sub(r"[ \t\n]+", " ", line) for line in lines))

    def read(self, start: int, end: int) -> list[Fragment]:
        pieces: list[Fragment] = []
        tags = OpenTags()
        for piece in super().read(start, end):
            if piece.kind == "tag" and piece.label:  # brackets that only carry attributes
                pieces += [styled(inner, tags.styles | styles_of(piece)) for inner in piece.label]
                continue
            if piece.kind == "tag":
                text = tags.obey(piece.text) if piece.text else ""
                if pieces and pieces[-1].text == "\n" and not piece.text.lower().startswith("<br"):
                    text = text.lstrip("\n")
                piece = replace(piece, kind="text", text=text)
            elif piece.kind == "text" and not piece.argument:
                self._warn_of_leftovers(piece.text)
                piece = replace(piece, text=without_entities(piece.text))
            if piece.text or piece.kind != "text":
                pieces.append(styled(piece, tags.styles))
        return pieces

    def _warn_of_leftovers(self, words: str) -> None:
        for typed, message in leftovers(words):
            self.warn(max(0, self.text.find(typed)), message)

    def warn(self, index: int, message: str, code: str = "unsupported-markdown") -> None:
        self.context.warn(self.stretch.offset(index), code, message)

    def nothing(self, match: re.Match[str]) -> Found:
        return self.found(match, "tag", "")

    def _with_label(self, match: re.Match[str], start: int, end: int) -> Found:
        piece, after = self.found(match, "tag", "")
        return replace(piece, label=tuple(self.read(start, end))), after

    def code(self, match: re.Match[str]) -> Found:
        code = match["code"].replace("\n", " ")
        return self.found(match, "code", code[1:-1] if code.strip() and code[0] == code[-1] == " " else code)

    def value(self, match: re.Match[str]) -> Found:
        return None if self.context.plain else super().value(match)

    def name(self, match: re.Match[str]) -> Found:
        return None if self.context.plain else super().name(match)

    def claim(self, match: re.Match[str]) -> Found:
        return None if self.context.plain else super().claim(match)

    def icon(self, match: re.Match[str]) -> Found:
        return None if self.context.plain else super().icon(match)

    def stray(self, match: re.Match[str]) -> Found:
        """Report a brace or bracket that starts nothing. In a chapter it is an error only if it looks like ours."""
        if self.context.plain:
            return None
        start, message = match.start(), inline.stray_message(match[0])
        is_claim = match[0] == "{" and self.text[start - 1 : start] == "]"
        if is_claim or re.compile(r"\{\{\s*\w+[.(]\w|\[\[[^\W\d]").match(self.text, start):
            if self.in_chapter:
                message += f". {WAY_OUT}"
            self.problems.error(self.place(start), "bad-markup", message)
        elif self.in_chapter:
            self.warn(start, f"{message}. {WAY_OUT}", "bad-markup")
        else:
            return super().stray(match)
        return self.as_typed(match)

    def template_tag(self, match: re.Match[str]) -> Found:
        """Jekyll's and GitBook's `{% include x %}`."""
        self.warn(match.start(), f"{match[0][:60]} is left out: it is an instruction to some other program")
        return self.nothing(match)

    def brewed(self, match: re.Match[str]) -> Found:
        """The Homebrewery's `{{class words}}`."""
        return self._with_label(match, *match.span(1)) if self.context.is_homebrewery else None

    def attributes(self, match: re.Match[str]) -> Found:
        before, after = self.text[match.start() - 1 : match.start()], self.text[match.end() : match.end() + 1]
        is_alone = before in ("", "\n") and after in ("", "\n")
        if not (is_alone or before in (")", "`", "}") or match[0][1] in ":#."):
            return None
        self._keep_anchors(match[0])
        return self.nothing(match)

    def span(self, match: re.Match[str]) -> Found:
        if self.text.startswith("[", match.start() + 1) or self.depth > DEEPEST_LINK:
            return None
        self._keep_anchors(match[2])
        return self._with_label(match, *match.span(1))

    def _keep_anchors(self, typed: str) -> None:
        given = attributes_of(typed)
        self.context.anchors += [given[key] for key in ("id", "name") if key in given]
        if typed.startswith("{"):
            self.context.anchors += re.findall(r"[{ :]#([\w:-]+)", typed)

    def footnote(self, match: re.Match[str]) -> Found:
        label, cited = fold(match[1]), self.context.cited
        if label not in self.context.footnotes:
            self.warn(match.start(), f"{match[0]} will print as typed. Give its text on a line that starts {match[0]}:")
            return self.as_typed(match)
        if label not in cited:
            cited.append(label)
        number = cited.index(label) + 1
        piece, end = self.found(match, "footnote", str(number), self.context.footnote_anchor(number))
        return replace(piece, script="sup"), end

    def bare_address(self, match: re.Match[str]) -> Found:
        if self.depth > 1:
            return None
        words, end = self.found(match, "text", without_entities(re.sub(r"\\(?=[\W_])", "", match[0])))
        address = words.text if words.text.startswith("http") else f"http://{words.text}"
        return replace(words, kind="link", text="", argument=address, label=(words,)), end

    def link(self, match: re.Match[str]) -> Found:
        close = self.syntax.closing_bracket(match.end()) if self.depth <= DEEPEST_LINK else None
        if close is None or close >= match.endpos:
            return None
        is_picture = match[0] == "!["
        target = self.syntax.address(close + 1, match.endpos)
        if target and not is_picture and " " in target[0] and not re.search(r"\.\w+(#|$)|^#", target[0]):
            target = None  # an aside, as in [3](or more)
        if not (target := target or self._reference(match, close)):
            if is_picture and self.text[match.start() - 1 : match.start()] in ("", " ", "\n"):
                self.warn(match.start(), "this picture will print as typed. Write ![caption](file.png)")
            return None
        address, end = target
        piece, _ = self.found(match, "picture" if is_picture else "link", "", address)
        piece = replace(piece, label=tuple(self.read(match.end(), close)))
        if not is_picture:
            return _unless_only_pictures(piece), end
        given = ATTRIBUTES.match(self.text, end, match.endpos)
        self._keep_anchors(given[0] if given else "")
        return pictures.resolved(piece, given[0] if given else "", self.context), given.end() if given else end

    def _reference(self, match: re.Match[str], close: int) -> tuple[str, int] | None:
        second = _REFERENCE.match(self.text, close + 1, match.endpos)
        label = second[1] if second and second[1] else self.text[match.end() : close]
        if second and label.startswith("^"):
            second, label = None, self.text[match.end() : close]
        address = self.context.references.get(fold(label))
        return None if address is None else (address, second.end() if second else close + 1)

    def embedded(self, match: re.Match[str]) -> Found:
        """Obsidian's `![[map.png|300]]`."""
        piece, end = self.found(match, "picture", "", match[1])
        return pictures.resolved(piece, f"width={match[2]}" if match[2] else "", self.context), end

    def tag(self, match: re.Match[str]) -> Found:
        name, given = html_name(match, self.source.text), attributes_of(match[0])
        if not name:
            if given or "/" in match[0] or match["tag"] in ("style", "script"):
                self.warn(match.start(), f"{match[0][:60]} will print as typed. A book cannot show it", "html-tag")
            return self.as_typed(match) if given else None
        self._keep_anchors(match[0])
        if name == "img":
            piece, end = self.found(match, "picture", "", given.get("src", ""))
            piece = pictures.resolved(piece, match[0], self.context)
            if piece.kind != "picture" and given.get("alt"):
                piece = replace(piece, label=(self.found(match, "text", given["alt"])[0],))
            return piece, end
        if name == "a" and "href" in given and self.depth <= DEEPEST_LINK:
            close = _LINK_END.search(self._without_code, match.end(), match.endpos)
            if close and (label := self.read(match.end(), close.start())):
                piece, _ = self.found(match, "link", "", given["href"])
                return _unless_only_pictures(replace(piece, label=tuple(label))), close.end()
        return self.found(match, "tag", match[0])

    def open_comment(self, match: re.Match[str]) -> Found:
        self.warn(match.start(), "this comment is never closed, so it will print. End it with -->", "html-tag")
        return self.as_typed(match)

    rules = {  # noqa: RUF012
        **InlineReader.rules,
        "`": [(constructs.CODE, code)],
        "{": [
            *[(_TEMPLATE_TAG, template_tag), (_BREWED, brewed)],
            *[(constructs.VALUE, value), (ATTRIBUTES, attributes)],
            *[(constructs.ICON, icon), (constructs.STRAY, stray)],
        ],
        "[": [
            *[(constructs.NAME, name), (_SPAN, span), (_FOOTNOTE, footnote), (constructs.CLAIM, claim)],
            *[(constructs.LINK, link), (constructs.STRAY, stray)],
        ],
        "!": [(_EMBEDDED, embedded), (re.compile(r"!\[(?![\[^])"), link)],
        "<": [
            *[(UNSEEN, nothing), (re.compile("<!--"), open_comment)],
            *[(constructs.ADDRESS, InlineReader.address), (ANY_TAG, tag)],
        ],
        "h": [(_BARE_ADDRESS, bare_address)],
        "w": [(_BARE_ADDRESS, bare_address)],
    }


def _unless_only_pictures(link: Fragment) -> Fragment:
    """The link, or only its pictures if it has no words."""
    has_words = any(piece.kind != "picture" and (piece.text.strip() or piece.argument) for piece in link.label)
    return link if has_words or not link.label else replace(link, kind="tag", argument="")
