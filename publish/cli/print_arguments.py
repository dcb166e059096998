"""The options that say how a game is printed. One that is not typed is None, and publish.yaml decides."""

from argparse import ArgumentParser, BooleanOptionalAction
from pathlib import Path

_PAPER = "a4 (the default), letter, a3, legal, or a size such as 12x18in"


def add_out_option(command: ArgumentParser) -> None:
    command.add_argument("--out", type=Path, metavar="DIR", help="write here instead of in build/")


def add_print_options(command: ArgumentParser) -> None:
    add = command.add_argument_group("printing", "publish.yaml can hold any of these as a default").add_argument
    add("--paper", metavar="SIZE", help=_PAPER)
    add("--backs", metavar="HOW", help="long-edge, short-edge, gutterfold, separate or none (the default)")
    add("--back-offset", metavar="X,Y", help="move the backs this many mm right and down, as in --back-offset=1.5,-2")
    add("--bleed", nargs="?", const=True, metavar="MM", help="carry each card past its cut: 1/8 in, unless given")
    add("--no-bleed", dest="bleed", action="store_const", const=False, help="the same as --bleed 0")
    add("--gap", metavar="MM", help="leave this much paper between cards")
    add("--ink-saver", action=BooleanOptionalAction, help="white areas, hairlines and dark text")
    add("--picture-dpi", metavar="N", help="about how many pixels to the inch large pictures keep: 300 if not given")
    add("--select", metavar="EXPRESSION", help='write only selection.pdf, of cards such as "card.cost > 2"')
    add("--no-select", dest="select", action="store_const", const="", help="ignore a saved selection")
    add("--blanks", action=BooleanOptionalAction, help="fill the last sheet with write-on cards")
    add("--booklet", action=BooleanOptionalAction, help="also make booklet.pdf, to fold and staple")
    add("--boxes", action=BooleanOptionalAction, help="also make a tuck box for each deck")
    add("--card-thickness", metavar="MM", help="of one card, which sizes the boxes: 0.32, or 0.6 in a sleeve")
    add("--sleeves", nargs="?", const=True, metavar="SIZE", help="make boxes that fit sleeves, such as 66x91mm")
    add("--no-sleeves", dest="sleeves", action="store_const", const=False, help="make the boxes fit bare cards")


def add_press_options(command: ArgumentParser) -> None:
    add = command.add_argument_group("press", 'publish.yaml can hold any of these under "press:"').add_argument
    add("--standard", metavar="NAME", help="X-4 (the default) or X-1a")
    add("--profile", metavar="NAME", help="fogra39 (the default), swop, or the printer's own .icc file")
    add("--ink-limit", metavar="PERCENT", help="the most that the four inks may add up to; the profile's if not given")
    add("--bleed", metavar="MM", help="3 mm if not given")
    add("--page-order", metavar="HOW", help="back-last (the default), separate, front-first or back-first")
    add("--boxes", action=BooleanOptionalAction, help="a tuck box for each deck, which is made unless you say no")


def add_calibrate_options(command: ArgumentParser) -> None:
    command.add_argument("--paper", metavar="SIZE", help=_PAPER)
    command.add_argument("--backs", type=str.lower, choices=["long-edge", "short-edge"], help="how the printer flips")
    command.add_argument("--back-offset", metavar="X,Y", help="the offset of the middle mark")
    add_out_option(command)
