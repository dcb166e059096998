from fractions import Fraction
from itertools import product

import pytest

from publish.expressions.evaluating import Formula, evaluate
from publish.expressions.functions import FUNCTIONS
from publish.expressions.values import Map, printed
from publish.model.claims import agrees
from publish.model.keywords import Parameters
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Place

SCOPE = {**FUNCTIONS, "table": Map(values=3, copy=4), "blank": None}
SCOPE["forever"] = Formula("forever", ("n",), Scalar("forever(n) + forever(n)", Place("")), SCOPE)
SCOPE["double"] = Formula("double", ("n",), Scalar("n * 2", Place("")), SCOPE)


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("6 / 2", "3"),
        ("7 / 2", "3.5"),
        ("1 / 3", "1/3"),
        ("0.1 + 0.2 == 0.3", "yes"),
        ("ceil(7 / 2)", "4"),
        ("2.5 | round", "3"),
        ("table.values + table.copy", "7"),
        ("[5, 6, 1]", "5, 6 and 1"),
        ("[0, 4, 14, 1990] | map('roman') | join(' ')", "0 IV XIV MCMXC"),
        ("range(4) | select('odd') | map(double) | either", "2 or 6"),
        ("'a' ~ (1 / 2)", "a0.5"),
        ("(1 / 16) | percent(1)", "6.3%"),
        ("1 | plural('die', 'dice') ~ ', ' ~ 2 | plural('card')", "1 die, 2 cards"),
        ("'x' if blank", ""),
    ],
)
def test_values(expression, text):
    assert printed(evaluate(expression, SCOPE)) == text


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("tabel", '"tabel" is not defined. Did you mean "table"?'),
        ("1 if true else tabel", '"tabel" is not defined'),
        ("table.value", 'there is no key "value". Did you mean "values"?'),
        ("blank + 1", "a blank value is not 0"),
        ("1 / 0", "divides by zero"),
        ("12 == '12'", 'the text "12" is compared with a number'),
        ("'2' <= 3", 'the text "2" is compared with a number'),
        ("[] | first", "cannot be worked out"),
        ("1 = 1", "To compare, write =="),
        ("double(n=1, n=2)", '"n" is given twice'),
        ("double(n=1, **{'n': 2})", "multiple values"),
        ("double(1, **blank)", "it uses a blank value"),
        ("[1] | lenght", 'Did you mean "length"?'),
        ("9 ** (9 ** 9)", "more than 1,000 digits"),
        ("[1] * 10 ** 9", "longer than 20,000"),
        ("range(10 ** 9)", "longer than 20,000"),
        ("'%999999999d' % 1", "needs numbers"),
        ("forever(1)", "without end"),
        ("''.__class__", "has no"),
        ("'{0}'.format(1)", "has no"),
        ("max.__globals__", "has no"),
        ("double.scope", "has no"),
        ("[max] | map(attribute='__globals__')", "has no"),
        ("chance(die(6))", "needs a test"),
        ("die(6) in [1, 2]", "neither true nor false"),
        ("total(1000, die(6))", "from 0 to 100"),
    ],
)
def test_refusals(expression, message):
    with pytest.raises(Fault) as fault:
        evaluate(expression, SCOPE)
    assert message in fault.value.message


@pytest.mark.parametrize(
    ("value", "true", "false"),
    [
        (3, ["3", "three", "Three", "+3", "3.0", "300%"], ["4", "thirteen", "-3", "", "many", "3.1"]),
        (0, ["0", "zero", "no", "none"], ["one", "and"]),
        (-2, ["-2", "−2"], ["2"]),
        (1250, ["1,250", "one thousand two hundred and fifty"], ["1.250"]),
        (21, ["twenty-one"], ["twenty", "one twenty"]),
        (Fraction(2, 9), ["2/9", "4/18", "22%", "22.2%", "2 in 9", "two ninths"], ["23%", "22.3%", "0.22", "2/0"]),
        (Fraction(1, 2), ["half", "a half", "½", "0.5", "50%"], ["a third"]),
        ("Gate Warden", ["gate warden"], ["Warden"]),
        ([5, 6, 1], ["5, 6 and 1", "five, six, and one", "5+6+1"], ["6, 5 and 1", "5 and 6", "5, 6, 1 and 1"]),
        (["Salt and Iron", "Oak"], ["Salt and Iron and Oak"], ["Salt and Oak"]),
        (Parameters("Disable", {"x": 2, "y": 1}), ["2/1"], ["2", "1/2", "4/2"]),
        (True, ["yes"], ["no", "1"]),
    ],
)
def test_claims_are_read_by_the_type_of_their_value(value, true, false):
    assert [words for words in true if not agrees(words, value)] == []
    assert [words for words in false if agrees(words, value)] == []


@pytest.mark.parametrize(("attack", "defence"), [(1, 1), (3, 1), (2, 3)])
def test_odds_agree_with_counting_every_roll(attack, defence):
    rolls = list(product(range(1, 7), repeat=attack + defence))
    wins = sum(sum(face >= 5 for face in roll[:attack]) > sum(face >= 5 for face in roll[attack:]) for roll in rolls)
    expression = f"chance(total({attack}, die(6) >= 5) > total({defence}, die(6) >= 5))"
    assert evaluate(expression, SCOPE) == Fraction(wins, len(rolls))


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("chance(total(2, die(6)) == 7)", Fraction(1, 6)),
        ("mean(max(0, 4 - die(6)))", 1),
        ("chance(among(die(6), [2, 3]))", Fraction(1, 3)),
        ("chance(die([1, 1, 2]) == 1)", Fraction(2, 3)),
        ("mean(streak(1, die(6) >= 4))", 1),
        ("chance(streak(2, die(6) >= 4) >= 2)", Fraction(7, 16)),
        ("chance(streak(2, die(6) >= 4) == 0)", Fraction(1, 4)),
    ],
)
def test_odds(expression, value):
    assert evaluate(expression, SCOPE) == value


def test_a_value_with_no_name_stands_for_nothing():
    assert evaluate("1 + 1", {"": 7}) == 2
