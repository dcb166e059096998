"""Finding other tools' markup and a designer's icon tokens, and what to replace each with."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import PurePosixPath

from publish.language.words import default_id
from publish.markup.html_tags import TAG
from publish.sources.art import icon_names, is_set_icon
from publish.sources.problems import Fault
from publish.sources.spreadsheets.files import read_tabs
from publish.sources.workspace import Workspace, listing
from publish.starting.guess import Guess
from publish.starting.headings import usual_icon, words_of
from publish.starting.nearby_pictures import NearbyPictures

_CARDMAKER_TAGS = "f|fs|fscl|fc|xo|yo|bgc|bgi|ic|ict|icm|push|px|ls|mgnl|mgnr|marginleft|marginright|caps|nocaps"
_CARDMAKER_TAGS += "|titlecase|ac|ar|al|mh|mv|color|size|align|a|table|tbody|tr|td|th"
_MARK = re.compile(
    rf"""(?P<latex>\\(?P<command>textbf|textit|emph|textsc|underline)\{{(?P<inner>[^{{}}]*)\}})
    | (?P<break>%n(?![a-z]{{1,14}}%(?!n))|\\newline\b|\\par\b|\\n|\\\\|\\13\\)
    | \\(?P<code>[0-9]{{2,4}})\\
    | (?P<quote>\\q(?!uad)|<q>) | (?P<comma>\\c(?![a-z])|<c>) | (?P<space><spc(?:=[0-9]+)?>) | \\(?P<escaped>[%&$])
    | <img(?:=|\ [^<>]*?src=)["']?(?P<picture>[^<>;"']+)[^<>]*>
    | (?P<html>{TAG.pattern})
    | (?P<loud></?(?:STRONG|EM|BR|P|SPAN|DIV)\ ?/?>|<[BIU]>(?=.*</[BIU]>)|</[BIU]>)
    | (?P<look></?(?:{_CARDMAKER_TAGS})(?:[\ =][^<>]*)?>|\[/?(?:color|size|font|center)(?:=[^\[\]]*)?\])
    | \[(?P<board>/[bius]|[bius](?=\].*\[/[bius]\])|br)\]
    | (?P<logic>\#\((?:if|switch).*?\)\#|[$!&%]\[[^\[\]]+\])
    | (?P<token>\]?\{{\{{[^{{}}\n]{{1,40}}\}}\}} | \]?\{{[^{{}}\n]{{0,40}}\}} | @\[[^\[\]\n]{{1,40}}\]
        | \[\[[^\[\]\n]{{1,40}}\]\] | (?<![^\W\d]):[^\W\d][\w-]{{0,23}}: | %[^\W\d]\w{{0,15}}%
        | \\[A-Za-z]{{2,20}}(?:\{{\}})? | (?<!&)\#(?![a-f]{{3}}\b|[a-f]{{6}}\b)[a-z]{{2,15}}\b)
    | (?P<word>\[[\w -]{{1,20}}\](?![({{]) | <\w{{1,20}}> | \([^\W\d]\w{{1,11}}\)(?!\{{) | (?<!\w)[$@][^\W\d]\w{{1,15}})
    | (?P<stray>\{{|\[\[|\]\((?!https?://))""",
    re.VERBOSE | re.DOTALL,
)
_LATEX = {"\\og": "«\xa0", "\\fg": "\xa0»", "\\ldots": "…", "\\dots": "…", "\\oe": "œ", "\\euro": "€", "\\times": "×"}
_LATEX |= {"\\quad": " ", "\\textbullet": "•", "\\rightarrow": "→", "\\noindent": "", "\\vfill": "", "\\hfill": " "}
_AROUND_A_TOKEN = "{}[]()<>:%$@#\\ "


def has_markup(text: str) -> bool:
    return bool(_MARK.search(text)) or "**" in text


def guess_markup(texts: list[str], guess: Guess, nearby: NearbyPictures) -> None:
    marks = [mark for text in texts for mark in _MARK.finditer(text)]
    # After a number, as in 3#heat, it is Typst's way to name a symbol.
    has_hashtags = not any(re.search("[0-9] ?#[a-z]", text) for text in texts)
    tokens = _Tokens(guess, nearby, has_hashtags=has_hashtags)
    found = {mark[0]: mark for mark in marks}
    replacements = {typed: _replacement(mark, tokens) for typed, mark in found.items()}
    for typed, mark in found.items():
        if mark["logic"]:
            guess.doubts[typed] = "only CardMaker can work this out, so it prints as typed. Write what it should print"
        elif mark["token"] and typed[0] == "\\" and replacements[typed].startswith("<b>"):
            guess.doubts[typed] = f"{typed} prints as a word in bold. Write here what it stands for"
    # A mark that stays is listed only if a shorter one would otherwise change it.
    changed = {typed for typed, new in replacements.items() if typed != new}
    for typed, new in replacements.items():
        if typed in changed or typed in guess.doubts or any(other in typed for other in changed):
            guess.replacements[typed] = new


def _replacement(mark: re.Match[str], tokens: "_Tokens") -> str:
    typed = mark[0]
    if mark["latex"]:
        tag = {"textbf": "b", "textit": "i", "emph": "i"}.get(mark["command"], "span")
        return f"<{tag}>{mark['inner']}</{tag}>"
    if mark["code"]:
        return chr(int(mark["code"])) if int(mark["code"]) >= 32 else ""
    if mark["picture"]:
        return tokens.picture(mark["picture"].strip())
    if mark["loud"]:
        return typed.lower()
    if mark["board"]:
        return f"<{mark['board']}>"
    if typed.removesuffix("{}") in _LATEX:
        return _LATEX[typed.removesuffix("{}")]
    if defined := tokens.defines.get(typed.lower()):
        # One define inside another keeps its word, so that none can go round in a circle.
        return _MARK.sub(lambda each: each[0][2:-1] if each[0][:2] == "@[" else _replacement(each, tokens), defined)
    if mark["token"]:  # straight after a bracket, braces would make a claim
        return f"\\]{tokens.icon_or_word(typed[1:])}" if typed[0] == "]" else tokens.icon_or_word(typed)
    if mark["word"]:
        return tokens.icon_if_plain(typed)
    if mark["stray"]:
        return "".join(f"\\{character}" for character in typed)
    fixed = {"break": "\n", "quote": '"', "comma": ",", "space": " ", "look": "", "escaped": typed[-1]}
    return fixed.get(mark.lastgroup or "", typed)


class _Tokens:
    """Gives each token an icon of its own: the designer's picture, or one that its word suggests."""

    def __init__(self, guess: Guess, nearby: NearbyPictures, *, has_hashtags: bool) -> None:
        self.guess = guess
        self.nearby = nearby
        self.has_hashtags = has_hashtags

    @cached_property
    def defines(self) -> dict[str, str]:
        """What each of CardMaker's @[name]s stands for, from its file of two columns beside the cards."""
        found: dict[str, str] = {}
        for path in listing(self.nearby.folder) if self.nearby.folder else ():
            if path.name.lower().endswith("defines.csv"):
                with suppress(Fault):
                    [tab] = read_tabs(Workspace(path.parent), path)
                    found |= {f"@[{row.cells.get(0, '').lower()}]": row.cells.get(1, "") for row in tab.rows}
        return found

    def picture(self, typed: str) -> str:
        word = PurePosixPath(typed.replace("\\", "/")).stem
        return self._icon(word, self._own_picture(word, typed) or _suggested(word)) or f"<b>{word}</b>"

    def icon_or_word(self, typed: str) -> str:
        """What to print for a token that is certainly markup: an icon, or else its word in bold."""
        inner = typed.strip(_AROUND_A_TOKEN)
        if is_set_icon(inner) and inner[4:] in icon_names(inner[:3]):
            return f"{{{inner}}}"
        word = re.sub(r"^(icon|img|sym|symbol)[_:-]|[_-]icon$|[:|]\w*$", "", inner) or inner
        if "," in word or word.count(" ") > 3:  # a set, or an aside
            return typed.replace("{", "\\{").replace("[", "\\[")
        if typed[0] == "#" and self.has_hashtags:
            return typed
        # A sign or a slash is part of what it says.
        if word and not re.search(r"[^\w -]|^-", word):
            names = (self._own_picture(inner), self._own_picture(word), _suggested(word), _in_a_disc(word))
            if icon := self._icon(word, next(filter(None, names), "")):
                return icon
        return f"{' ' if typed[0] == '#' else ''}<b>{word}</b>" if word else ""  # as in 3#heat

    def icon_if_plain(self, typed: str) -> str:
        """What to print for what may be only a word in brackets, such as [Action]: an obvious icon, or else itself."""
        word = typed.strip(_AROUND_A_TOKEN)
        if typed[0] == "(":  # nanDECK's way, and as often an aside
            return self._icon(word, self._own_picture(word)) or typed
        usual = usual_icon(word) if word.islower() and len(words_of(word)) == 1 and word.isalpha() else ""
        return self._icon(word, self._own_picture(word) or (usual if len(word) > 1 else "")) or typed

    def _own_picture(self, word: str, typed: str = "") -> str:
        names = (word, f"icon {word}", f"{word} icon")
        path = (typed and self.nearby.typed(typed)) or next(filter(None, map(self.nearby.called, names)), None)
        if not path or (path in self.guess.pictures.values() and f"icons/{path.name}" not in self.guess.pictures):
            return ""
        self.guess.pictures.setdefault(f"icons/{path.name}", path)
        return f"icons/{path.name}"

    def _icon(self, word: str, art: str) -> str:
        """Add an icon and return its {name}. Blank if there is no art, or another word has it and would look alike."""
        name, icons = default_id(word), self.guess.icons
        if not (name and art) or (icons.get(name) != art and (name in icons or art in icons.values())):
            return ""
        icons[name] = art
        return f"{{{name}}}"


def _suggested(word: str) -> str:
    name = default_id(word).replace("_", "-")
    exact = (f"{kit}:{name}" for kit in ("mdi", "rpg") if len(name) > 2 and name in icon_names(kit))
    return next(exact, "") or (usual_icon(word) if name.isalpha() else "")


def _in_a_disc(word: str) -> str:
    names = (f"numeric-{word}-circle", f"alpha-{word.lower()}-circle")
    return next((f"mdi:{name}" for name in names if name in icon_names("mdi")), "")
