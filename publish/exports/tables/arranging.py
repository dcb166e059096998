"""Laying a game out: hands along the bottom, decks on the left, small things on the right, and play between."""

from collections import Counter as Copies
from collections.abc import Sequence
from dataclasses import replace

from publish.drawing.paths import Box
from publish.exports.contents import Part
from publish.exports.job import Job
from publish.exports.tables import things as t
from publish.exports.tables.blocks import GAP, Block, alone, column, flow, height_of, on_a_panel, row
from publish.exports.tables.pieces import components
from publish.exports.tables.starts import starts
from publish.exports.tables.zones import Area, Start, Tally, Zone, button
from publish.model.online import Dice
from publish.sources.problems import Fault
from publish.sources.typed import MM

# Units to a millimetre. Everything has one scale, so that cards and counters fit the spaces of a board.
_LARGEST_WITH_A_BOARD, _LARGEST, _SMALLEST, _SCALE_STEP = 2.0, 1.5, 0.4, 0.05
_BOARD_MM, _LARGE_BOARD_MM = 100, 150  # a board's longer side, and a large one's shorter side
_MOST_BOARDS = 10  # more copies are tiles
_OPEN_TABLE = 760  # the width that is kept clear in a game with no board and no zones
_USUAL_CARD_MM = 63, 88
_BUTTON, _SEAT, _COUNTER, _DIE = (80, 27), (130, 44), (140, 44), 36
_LABEL, _TOKEN_LABEL = 18, (68, 44)
_NOTE, _NOTE_LETTERS = 600, 48  # its width, and how many of the widest letters fill a line
_TRAY = 270  # the width at which dice and cut-up pieces start a new line
_HAND_CARDS, _SPREAD_CARDS = 16, 9  # that there is room for, one over another


def rooms(job: Job) -> list[t.Room]:
    """A room for each number of players. The list is empty after a problem, or if there is nothing to play with."""
    with job.problems.at(job.design.model.place):
        pieces, found = [each for each in components(job).values() if each], starts(job)
        if pieces or any(zone.parts for zone in found[0].zones):
            return [_room(job, start, pieces) for start in found]
    return []


def _is_a_board(copies: list[Part]) -> bool:
    return len(set(copies)) == 1 and len(copies) <= _MOST_BOARDS and max(copies[0].cut.size) > _BOARD_MM * MM


def _is_large(copies: list[Part]) -> bool:
    return _is_a_board(copies) and min(copies[0].cut.size) >= _LARGE_BOARD_MM * MM


def _room(job: Job, start: Start, pieces: list[list[Part]]) -> t.Room:
    scale = _LARGEST_WITH_A_BOARD if any(map(_is_large, pieces)) else _LARGEST
    while scale >= _SMALLEST:
        if things := _Layout(job, start, pieces, scale).things():
            return t.Room(len(start.seats), scale, things, start.opening)
        scale = round(scale - _SCALE_STEP, 2)
    piles = sum(bool(zone.parts) for zone in start.zones)
    message = (
        f"this game does not fit an online table, even with its pieces at their smallest (seats: {len(start.seats)}, "
        f"piles of cards: {piles}, components: {len(pieces)}). "
        'Give fewer "seats" under "online", or export some of the cards with --select'
    )
    raise Fault("table-too-small", message)


class _Layout:
    def __init__(self, job: Job, start: Start, pieces: list[list[Part]], scale: float) -> None:
        self.job, self.start, self.pieces, self.scale = job, start, pieces, scale
        self.writer = job.design.writer
        cards = [part for zone in start.zones for part in zone.parts]
        self.card = self.room_for(cards) if cards else tuple(round(side * scale) for side in _USUAL_CARD_MM)

    def room_for(self, parts: Sequence[Part]) -> tuple[int, int]:
        sizes = [t.size_of(part, self.scale) for part in set(parts)]
        return max(width for width, _ in sizes) + 2 * t.RIM, max(height for _, height in sizes) + 2 * t.RIM

    def things(self) -> list[t.Thing]:
        """Everything in its place on the table, or an empty list if it does not fit at this scale."""
        start, width = self.start, t.WIDTH - 2 * GAP
        small = self.small_things()
        heaps = [thing.id for block in small for thing in block.things if isinstance(thing, t.Holder)]
        bottom = self.hands(width, self.controls(heaps))
        height = t.HEIGHT - bottom.height - 3 * GAP
        is_zoned = any(area.zones for area in start.seats)
        seats = [self.seat(number, area) for number, area in enumerate(start.seats, 1)]
        boards = [self.board(part) for copies in self.pieces if _is_large(copies) for part in copies]
        decks = [on_a_panel(flow(map(self.zone, zones), self.deck_width(zones))) for zones in start.decks]
        small = [*([] if is_zoned else seats), *small]
        # The last deck crosses over, if that saves a column.
        rails = [(_rail(decks[:n], height), _rail([*small, *decks[n:]], height)) for n in (len(decks), -1)]
        left, right = min(rails, key=lambda pair: pair[0].width + pair[1].width + _TRAY / 4 * (pair is rails[1]))
        between = width - sum(rail.width + GAP for rail in (left, right) if rail.things)
        shared = [*map(self.zone, start.shared.zones), *map(self.tally, start.shared.tallies)]
        note = [self.note()] if start.by_hand else []
        groups = shared, boards, seats if is_zoned else [], note
        middle = column((flow(group, between, centered=True) for group in groups), centered=True)
        needed = max(middle.width, 0 if boards or is_zoned else _OPEN_TABLE * self.scale / _LARGEST)
        if needed > between or bottom.width > width or max(each.height for each in (left, middle, right)) > height:
            return []
        x = GAP + (left.width + GAP if left.things else 0) + (between - middle.width) / 2
        return [
            *left.at(GAP, GAP),
            *middle.at(x, GAP + ((height - middle.height) / 2 if boards or is_zoned else 0)),
            *right.at(t.WIDTH - GAP - right.width, GAP),
            *bottom.at(GAP, t.HEIGHT - GAP - bottom.height),
        ]

    def deck_width(self, zones: list[Zone]) -> float:
        """Room for a draw pile, or for two other piles."""
        return max(self.zone(zones[0]).width, 2 * self.card[0] + GAP)

    def small_things(self) -> list[Block]:
        dice = self.job.design.model.online.dice if self.job.contents.selection is None else []
        small = [copies for copies in self.pieces if not _is_large(copies)]
        return [
            *(self.board(part) for copies in small if _is_a_board(copies) for part in copies),
            *(self.dice(f"dice-{number}", each) for number, each in enumerate(dice, 1)),
            *(self.tokens(f"tokens-{n}", copies) for n, copies in enumerate(small, 1) if not _is_a_board(copies)),
        ]

    def hands(self, width: float, buttons: list[t.Button]) -> Block:
        controls = _buttons(buttons, self.card[1] + _LABEL)
        private = self.start.private
        each = max(self.card[0], (width - controls.width) // len(private) - GAP)
        step = min(self.card[0] - t.RIM, max(t.RIM, (each - self.card[0]) // _HAND_CARDS))
        box = Box(0, 0, each, self.card[1])
        holders = (_labelled(zone.label, alone(t.Holder(box, zone.id, "private", step=step))) for zone in private)
        return row([*holders, controls])

    def controls(self, heaps: list[str]) -> list[t.Button]:
        start, words = self.start, self.writer.words
        books = [button(self.writer.say(book.label), [t.Read(n)]) for n, book in enumerate(self.job.contents.books())]
        resets = [t.Reset(tally.id, tally.value) for tally in start.tallies if tally.resets]
        again: list[t.Step] = [t.Recall(zone.id) for zone in start.zones if zone.parts]
        again += map(t.Recall, heaps)
        again += [t.Reset(tally.id, tally.value) for tally in start.tallies]
        return [
            button(words("End turn"), [*resets, t.PassTurn()]),
            button(words("Deal again"), [*again, *start.opening], asks_first=True),
            *books,
        ]

    def zone(self, zone: Zone) -> Block:
        width, height = self.room_for(zone.parts) if zone.parts and zone.style != "spread" else self.card
        step = float(width - t.RIM)
        width += (zone.places - 1) * (width - t.RIM)
        if zone.style == "spread" and not any(isinstance(s, t.Draw) for each in zone.buttons for s in each.steps):
            # It may come to hold any number, so they overlap.
            step = (width - self.card[0]) // max(_SPREAD_CARDS, len(zone.parts))
        holder = t.Holder(Box(0, 0, width, height), zone.id, zone.style, zone.parts, step * (zone.style == "spread"))
        return _labelled(zone.label, row([alone(holder), _buttons(zone.buttons, height)], 3))

    def tally(self, tally: Tally) -> Block:
        return _labelled(tally.label, alone(t.Counter(Box(0, 0, *_COUNTER), tally.id, tally.value)))

    def seat(self, number: int, area: Area) -> Block:
        name = self.writer.words("Player {n}", n=number)
        seat = _labelled(name, alone(t.Seat(Box(0, 0, *_SEAT), number, self.writer.words("Sit here"))))
        zones = flow(map(self.zone, area.zones), t.WIDTH / (1 if len(self.start.seats) <= 2 else 2) - 4 * GAP)
        heading = flow([seat, *map(self.tally, area.tallies)], max(zones.width, _TRAY))
        return on_a_panel(column([heading, zones], t.RIM)) if area.zones or area.tallies else seat

    def note(self) -> Block:
        text = self.writer.words("To start: {steps}", steps=self.start.by_hand)
        lines = len(text) // _NOTE_LETTERS + 1
        return alone(t.Label(Box(0, 0, _NOTE, lines * _LABEL), text, is_centered=True))

    def board(self, part: Part) -> Block:
        return alone(t.Board(Box(0, 0, *t.size_of(part, self.scale)), part))

    def dice(self, name: str, dice: Dice) -> Block:
        say = self.writer.say
        faces = tuple(say(face, dice.place) if isinstance(face, str) else face for face in dice.faces)
        each = alone(t.Die(Box(0, 0, _DIE, _DIE), name, faces, dice.color))
        roll = _buttons([button(self.writer.words("Roll"), [t.Roll(name)])], _DIE)
        tray = flow([each] * dice.count, _TRAY - _BUTTON[0] + GAP, t.RIM)
        return on_a_panel(_labelled(say(dice.name, dice.place), row([tray, roll], t.RIM)))

    def tokens(self, name: str, copies: list[Part]) -> Block:
        piles = [
            alone(t.Holder(Box(0, 0, *self.room_for([part])), f"{name}-{number}", "tokens", [part] * count))
            for number, (part, count) in enumerate(Copies(copies).items(), 1)
        ]
        if len(piles) > 1:
            return on_a_panel(_labelled(copies[0].name, flow(piles, _TRAY + 2 * GAP, 2)))
        width, height = _TOKEN_LABEL
        box = Box(0, 0, max(width, piles[0].width), height)
        return column([alone(t.Label(box, copies[0].name, is_centered=True)), piles[0]], 0, centered=True)


def _labelled(text: str, block: Block) -> Block:
    return column([alone(t.Label(Box(0, 0, block.width, _LABEL), text)), block], 0)


def _buttons(buttons: Sequence[t.Button], height: float) -> Block:
    """The buttons, in columns that are no taller than `height`."""
    blocks = [alone(replace(each, box=Box(0, 0, *_BUTTON))) for each in buttons]
    down = max(1, int((height + 3) // (_BUTTON[1] + 3)))
    return row((column(blocks[at : at + down], 3) for at in range(0, len(blocks), down)), 3)


def _rail(blocks: Sequence[Block], height: float) -> Block:
    """The blocks in a strip down the table's side, as narrow as its height allows."""
    widths = range(round(max((each.width for each in blocks), default=0)), t.WIDTH, GAP)
    return flow(blocks, next((width for width in widths if height_of(blocks, width) <= height), t.WIDTH))
