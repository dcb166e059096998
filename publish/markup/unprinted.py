"""The patterns of what a chapter may hold that never prints: comments, scripts and attributes."""

import re

_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
UNSEEN = re.compile(rf"{_COMMENT.pattern}|<(?P<unseen>style|script|title)\b[^<>]*>.*?</(?P=unseen)>", re.DOTALL | re.I)

_KEYS = "id|class|style|lang|dir|title|alt|width|height|align|float|target|custom-style|fig-[a-z]+|data-[a-z-]+"
_VALUE = r"""(?:"[^"]*"|'[^']*'|[0-9.,]+ (?i:mm|cm|in|pt|px)\b|[^\s{}=]+),?"""
_CSS = "width|height|position|top|bottom|left|right|margin|padding|color|float|mix|text|font|background|--"
# As pandoc, kramdown and the Homebrewery write them.
ATTRIBUTES = re.compile(
    rf"\{{(?::? *(?:(?:[#.][^\W\d][\w:-]*+|(?i:{_KEYS})={_VALUE}) *)++"
    rf"|:[ :][^{{}}\n]*|:toc|(?:{_CSS})[\w-]*:[^{{}}\n]+)\}}"
)
