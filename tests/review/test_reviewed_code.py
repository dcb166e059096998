"""Which edits to an engine a review notices, and the records of the games that ship."""

import ast
import json

import pytest
from support import ROOT, publish

from publish.model.design import read_design
from publish.review.changes import Review
from publish.review.items import digest_of
from publish.review.record import read_record
from publish.review.stable_form import stable_form
from publish.sources.problems import Problems
from publish.sources.workspace import Workspace

ENGINE, PRICES = "rulebooks/{game}/engine/__init__.py", "rulebooks/{game}/engine/prices.py"
SOURCE = '''
from dataclasses import dataclass
from math import ceil

from publish.engine import Game, action

from .prices import price

FEE = 1
TASTE = 2


@dataclass
class Purse:
    coins: int
    debts: int


class Base(Game):
    def rent(self):
        return 1


class Market(Base):
    handles = ("sly", "swift")
    limit = 9

    def set_table(self):
        self.purse = Purse(3, 0)

    @action
    def hire(self, cost: int) -> None:
        """Pay for it."""
        self.require(self.purse.coins >= cost and cost < self.limit and FEE, "takings", "too dear")
        self.accept()
        self.purse.coins -= price(ceil(cost))

    def rent(self):
        return 2

    def spare(self):
        return 5

    def mood(self):
        return TASTE * self.purse.coins

    def bot_score(self, seat):
        spare = self.mood()
        return spare
'''
PRICE = "def price(cost):\n    return cost + 1\n"


@pytest.fixture
def market(starter):
    starter.write(ENGINE, SOURCE)
    starter.write(PRICES, PRICE)
    assert starter.run("review", starter.game, "--accept").status == 0
    return starter


def changes(folder):
    return {each["id"]: each for each in json.loads(folder.run("review", folder.game, "--json").out)["changes"]}


@pytest.mark.parametrize(
    ("file", "old", "new", "key", "beside"),
    [
        (ENGINE, "coins >= cost", "coins > cost", "code:Market.hire", ["rule:takings"]),
        (PRICES, "cost + 1", "cost - 1", "code:price", ["rule:takings"]),
        (ENGINE, "FEE = 1", "FEE = True", "code:FEE", ["rule:takings"]),
        (ENGINE, "limit = 9", "limit = 8", "code:Market.limit", ["rule:takings"]),
        (ENGINE, "return 5", "return 6", "code:Market.spare", []),
        (ENGINE, "    coins: int\n    debts: int", "    debts: int\n    coins: int", "code:Purse", []),
    ],
)
def test_code_is_flagged_at_its_line_and_tied_to_the_rules_that_reach_it(market, file, old, new, key, beside):
    line = market.edit(file, old, new)
    [change] = changes(market).values()
    assert (change["id"], change["line"], [each["id"] for each in change["beside"]]) == (key, line, beside)


def test_a_name_that_is_imported_from_elsewhere_is_a_change(market):
    market.edit(ENGINE, "import ceil", "import floor as ceil")
    assert list(changes(market)) == ["code:Market.hire"]


def test_swapping_a_method_with_its_override_is_a_change(market):
    market.edit(ENGINE, "return 2", "return 1")
    market.edit(ENGINE, "return 1", "return 2")
    assert list(changes(market)) == ["code:Base.rent", "code:Market.rent"]


def test_a_rules_id_accepts_its_own_code_and_no_other(market):
    market.edit(PRICES, "cost + 1", "cost - 1")
    market.edit(ENGINE, "return 5", "return 6")
    assert market.run("review", market.game, "--accept", "takings").status == 0
    assert list(changes(market)) == ["code:Market.spare"]


def test_moving_and_retyping_code_and_changing_the_bot_are_no_change(market):
    spare = "    def spare(self):\n        return 5\n\n"
    for old, new in [
        ("from .prices import price", PRICE),
        ("from math import ceil", "import math  # for rounding"),
        ("ceil(cost)", "\n            math.ceil((cost)),\n        "),
        (spare, ""),
        ("    def rent", f"{spare}    def rent"),
        ("cost: int) -> None", "cost: float)"),
        ("limit = 9", "limit: int = 0x9"),
        ('"""Pay for it."""', "# Pay."),
        ('cost < self.limit and FEE, "takings"', "(cost < self.limit and FEE), 'tak' 'ings'"),
        ("TASTE = 2", "TASTE = 3"),
        ("TASTE * self", "TASTE + self"),
    ]:
        market.edit(ENGINE, old, new)
    market.path(PRICES).unlink()
    market.write("rulebooks/{game}/engine/bot.py", "WEIGHT = 1\n\n\ndef worth():\n    return WEIGHT\n")
    market.write(ENGINE, "\ufeff" + market.read(ENGINE).replace("\n", "\r\n"))
    assert market.run("review", market.game).status == 0


def form(source):
    return digest_of(stable_form(ast.parse(source).body, {}).words)


def test_the_annotation_that_makes_a_slot_a_list_counts():
    method = "@phrase('Pawn <x: cards>')\ndef pawn(self, x: {}): return x"
    assert form(method.format("Piece")) == form(method.format("Asset")) != form(method.format("list[Piece]"))


def test_a_branch_for_each_of_many_cards_is_not_too_deep():
    branches = "if card == 0: pass\n" + "".join(f"elif card == {n}: gain({n})\n" for n in range(1, 400))
    assert form(branches) != form(branches.replace("gain(399)", "gain(398)"))


SYNTAX = """
async def every(a, /, b=1.5, *c, d=b"x", **e):
    match a:
        case [1, *rest] | {"k": None, **rest} if (n := -b) > 2j:
            return f"{a!r:>{b}} é{{}}" "y" f"{b:.2f}{c=}{d:}", lambda: (yield)
    try:
        del e[1:, ::2]
    except* KeyError as error:
        raise ValueError from error
    with a as (x, y), b:
        return {**e, 1: [z async for z in c if not z]}, ...
"""


def test_the_form_of_code_is_the_one_that_records_already_hold():
    """On every Python. If this fails, every user's engine will look changed."""
    assert form(SYNTAX) == "6229cdcc782105a6"


@pytest.mark.parametrize("game", Workspace(ROOT).games())
def test_a_copy_of_each_bundled_game_is_as_it_was_reviewed(game, tmp_path):
    assert publish("init", tmp_path, "--from", game).status == 0
    design = read_design(Workspace(tmp_path), game, Problems())
    record = read_record(design)
    assert record, f'run "publish review {game} --accept"'
    assert [change.summary for change in Review(design, record).changes] == []
