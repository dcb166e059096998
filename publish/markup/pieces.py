"""Trimming, styling and joining the fragments of a chapter's text."""

from dataclasses import replace

from publish.markup.fragments import Fragment, Inline
from publish.markup.numbering import item_mark
from publish.markup.tree import Block, Bullets, Divider, Heading, Note, Paragraph, Picture, Table, Together
from publish.sources.nodes import Scalar


def words(text: str, source: Scalar) -> Fragment:
    return Fragment("text", text, "", source, 0)


def joined(parts: list[Inline], between: Fragment) -> Inline:
    return tuple(piece for part in parts if part for piece in (between, *part))[1:]


def trimmed(pieces: list[Fragment]) -> Inline:
    """The fragments without white space at either end, or two spaces together where tags and breaks have left them."""
    kept: list[Fragment] = []
    for piece in pieces:
        if piece.kind == "text":
            before = kept[-1].text if kept and kept[-1].kind == "text" else "x"
            text = piece.text if kept else piece.text.lstrip()
            if before.endswith((" ", "\n")):
                text = text.lstrip(" ")
            if not text:
                continue
            piece = piece if text == piece.text else replace(piece, text=text)
        kept.append(piece)
    while kept and kept[-1].kind == "text" and not kept[-1].text.strip():
        kept.pop()
    if kept and kept[-1].kind == "text":
        kept[-1] = replace(kept[-1], text=kept[-1].text.rstrip())
    return tuple(kept)


def styles_of(piece: Fragment) -> set[str]:
    return {style for style in ("bold", "italic", "struck", "underlined") if getattr(piece, style)}


def styled(piece: Fragment, styles: set[str]) -> Fragment:
    if not any(styles):
        return piece
    styles = styles | styles_of(piece)
    return replace(
        piece,
        kind="code" if "code" in styles and piece.kind == "text" and piece.text != "\n" else piece.kind,
        bold="bold" in styles,
        italic="italic" in styles,
        struck="struck" in styles,
        underlined="underlined" in styles,
        script="sub" if "sub" in styles else "sup" if "sup" in styles else piece.script,
    )


def bold(pieces: Inline) -> Inline:
    return tuple(replace(piece, bold=True) for piece in pieces)


def flattened(blocks: list[Block], others: list[Block], source: Scalar) -> Inline:
    """The blocks as lines of one text. Those that cannot be are added to `others`."""
    lines: list[Inline] = []
    for block in blocks:
        if isinstance(block, Paragraph):
            lines.append(block.text)
        elif isinstance(block, Picture):
            lines.append((block.piece,))
        elif isinstance(block, Heading):
            lines.append(bold(block.title))
        elif isinstance(block, Note):
            lines += [bold(block.title), flattened(block.blocks, others, source)]
        elif isinstance(block, Table):
            lines += [joined(row, words(" · ", source)) for row in (block.head, *block.rows)]
        elif isinstance(block, Bullets):
            for index, item in enumerate(block.items):
                mark = "•" if block.first_number is None else item_mark(block.first_number + index, block.counting)
                lines.append((words(f"{mark} ", source), *flattened(item, others, source)))
        elif not isinstance(block, Divider | Together):
            others.append(block)
    return joined(lines, words("\n", source))


def typed_construct(piece: Fragment) -> str:
    """A value, claim, icon or name, as it is typed."""
    match piece.kind:
        case "value":
            return f"{{{{ {piece.argument} }}}}"
        case "claim":
            return f"[{piece.text}]{{{piece.argument}}}"
        case "icon":
            return f"{{{piece.argument}}}"
    return f"[[{piece.argument}|{piece.text}]]" if piece.text else f"[[{piece.argument}]]"
