"""The Python-Markdown extension that reads a chapter's blocks."""

from typing import cast

from markdown import Extension, Markdown
from markdown.util import Registry

from publish.markup.blocks import containers, dialects, paragraphs, tables, verbatim
from publish.markup.blocks.processor import Gap
from publish.markup.context import FileContext
from publish.markup.elements import Part
from publish.markup.lines import split_lines

# In the order in which they are tried.
_PROCESSORS = (
    *(Gap, dialects.FrontMatter, verbatim.Indented, verbatim.Fenced, verbatim.Raw),
    *(dialects.Break, dialects.Contents, dialects.KramdownContents),
    *(dialects.Admonition, dialects.Homebrewery, dialects.Division),
    *(paragraphs.Heading, paragraphs.Divider, containers.Quote, containers.List, containers.Footnote),
    *(paragraphs.Reference, tables.Table, paragraphs.Paragraph),
)


class Rulebook(Extension):
    def __init__(self, context: FileContext) -> None:
        super().__init__()
        self.context = context

    def extendMarkdown(self, md: Markdown) -> None:
        md.parser.blockprocessors = Registry()
        for index, processor in enumerate(_PROCESSORS):
            md.parser.blockprocessors.register(processor(md.parser, self.context), processor.__name__, -index)


def read_blocks(context: FileContext) -> Part:
    root = Part("file", 0)
    parser = Markdown(extensions=[Rulebook(context)]).parser
    parser.parseBlocks(root, cast(list[str], split_lines(context.source.text)))
    return root
