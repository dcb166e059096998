"""`publish icons`."""

from argparse import Namespace

from publish.sources.art import find_icons


def icons(options: Namespace) -> int:
    print("\n".join(find_icons(options.word)) or f'No icon has a name like "{options.word}".')
    return 0
