"""The parts of a problem."""

from publish.sources.problems import Place, Problems


def test_the_detail_has_no_subject_or_cell_whatever_the_card_is_called():
    problems = Problems()
    with problems.about('card "The "Ox": Reborn"', card="cards.csv:2:1"):
        problems.error(Place("cards.csv", 2, 3, "row 2, column C"), "missing-field", 'needs "cost"')
    [problem] = problems
    assert problem.detail == 'needs "cost"'
    assert str(problem) == 'cards.csv:2:3: error: card "The "Ox": Reborn": needs "cost" [row 2, column C]'
