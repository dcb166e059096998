"""Fields, keywords, checks and decks."""

import pytest

RULES = "rulebooks/{game}/rules.yaml"
CARDS = "cards/{game}/cards.yaml"
DECK = "cards/{game}/decks/river-guild.yaml"


def with_stall_field(starter, definition, *typed):
    starter.edit(RULES, "      rent:", f"      extra: {definition}\n      rent:")
    for index, value in enumerate(typed):
        starter.append(CARDS, f"- name: Stall {index}\n  type: stall\n  rent: 1\n  extra: {value}\n")


def test_cards_are_listed_with_their_derived_values(starter):
    quill = starter.cards()[2]
    assert (quill["id"], quill["type"], quill["worth"], quill["keywords"]) == ("mother_quill", "trader", 8, {"sly": 2})
    assert "worth 8" in starter.run("cards", "lantern-market").out


def test_every_problem_is_found_in_one_run(starter):
    lines = [
        starter.edit(CARDS, "guild: Hill", "guild: Hil"),
        starter.edit(CARDS, "[Sly 1]", "[Slly 1]"),
        starter.edit(CARDS, "rent: 3", "rent: lots"),
        starter.edit(DECK, "Eel Seller", "Eel Sellr"),
        starter.edit("rulebooks/{game}/01-the-game.md", "(#pressure)", "(#presure)"),
    ]
    assert [(problem["line"], problem["message"]) for problem in starter.problems()] == list(
        zip(
            lines,
            [
                'card "Gate Warden": guild cannot be "Hil". Did you mean "Hill"?',
                'card "Eel Seller": there is no keyword "Slly". Did you mean "Sly"?',
                'card "Silk Arcade": rent should be a whole number, not "lots"',
                'deck "River Guild": there is no card "Eel Sellr". Did you mean "Eel Seller"?',
                'the rulebook has no rule "#presure". Did you mean "pressure"?',
            ],
            strict=True,
        )
    )


def test_a_failed_check_quotes_its_rule_number(starter):
    starter.edit(CARDS, "cost: 4", "cost: 3")
    message = 'card "Mother Quill": is worth 8, too much for a cost of 3 (rule 1.1.3, Fair prices)'
    assert starter.problem()["message"] == message


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("card.power + card.guard", "card.powr + card.guard", 'card has no "powr". Did you mean "power"?'),
        ("rules.free_worth", "rules.free_wrth", 'rules has no "free_wrth". Did you mean "free_worth"?'),
        ("rule: fair-price", "rule: fair-prise", 'the rulebook has no rule "#fair-prise". Did you mean "fair-price"?'),
        ("mdi:sword", "mdi:swrod", 'there is no icon "mdi:swrod". Did you mean "mdi:sword"?'),
        ("layout: bars", "layout: bar", 'there is no template "bar". Did you mean "bars"?'),
        ("card_size:", "cardsize:", 'the rules model has no key "cardsize". Did you mean "card_size"?'),
        ("format: 1", "format: 2", "this is format 2, but this version of publish reads format 1. Upgrade publish"),
    ],
)
def test_a_mistake_in_the_model_is_reported_once_where_it_is(starter, old, new, message):
    line = starter.edit(RULES, old, new)
    problem = starter.problem()
    assert (problem["file"], problem["line"], problem["message"]) == (RULES.format(game=starter.game), line, message)


def test_symbols_print_as_typed_and_calculate_as_numbers(starter):
    with_stall_field(starter, "{type: int, optional: true, also: {J: 11}, show: stat}", "J", "4")
    starter.edit(RULES, "formulas:", "derived:\n  more: card.extra + 1 if card.extra\nformulas:")
    assert [(card["extra"], card["more"]) for card in starter.cards()[-3:]] == [(None, None), ("J", 12), (4, 5)]


def test_a_split_list(starter):
    with_stall_field(starter, '{type: list, of: int, split: "+", max: 4, optional: true, show: cost}', "2+2")
    assert starter.cards()[-1]["extra"] == [2, 2]
    assert "2+2" in starter.build().pdf("cards").text()
    starter.edit(CARDS, "2+2", "2+5")
    assert starter.problem()["message"] == 'card "Stall 0": extra is 5, but must be at most 4'


def test_a_card_field_names_another_card(starter):
    with_stall_field(starter, "{type: card, optional: true}", "silk arcade")
    starter.edit(RULES, "formulas:", "derived:\n  next_rent: card.extra.rent if card.extra\nformulas:")
    assert (starter.cards()[-1]["extra"], starter.cards()[-1]["next_rent"]) == ("Silk Arcade", 3)
    starter.edit(CARDS, "silk arcade", "Silk Arcad")
    assert starter.problem()["message"].endswith('there is no card "Silk Arcad". Did you mean "Silk Arcade"?')


@pytest.mark.parametrize("name", ["items", "values", "copy", "class"])
def test_a_field_may_have_the_name_of_a_python_method(starter, name):
    shared = f"fields:\n  {name}: {{type: int, default: 4}}\nderived:\n  twice: card.{name} * 2\nformulas:"
    starter.edit(RULES, "formulas:", shared)
    assert starter.cards()[0]["twice"] == 8


def test_a_derived_value_that_needs_itself_is_an_error(starter):
    starter.edit(RULES, "worth: card.power", "worth: card.worth + card.power")
    assert {problem["message"].split(": ", 1)[1] for problem in starter.problems()} == {
        "worth cannot be worked out: it depends on itself"
    }


@pytest.mark.parametrize(
    ("name", "card_id"), [("Jak's Screamers", "jaks_screamers"), ("Żar — Ptak 2!", "żar_ptak_2"), ("Огонь", "огонь")]
)
def test_default_ids(starter, name, card_id):
    starter.append(CARDS, f"- name: {name}\n  type: stall\n  rent: 1\n")
    assert starter.cards()[-1]["id"] == card_id


def test_names_may_repeat_until_something_refers_to_one(starter):
    starter.append(CARDS, "- {name: Twin, type: stall, rent: 1}\n- {name: Twin, type: stall, rent: 2}\n")
    assert starter.build().pdf("cards").text().count("Twin") == 2
    starter.append("rulebooks/{game}/02-contests.md", "\nSee [[Twin]].\n")
    assert starter.problem()["code"] == "ambiguous-name"


def test_an_id_typed_twice(starter):
    line = starter.append(CARDS, "- {name: A, id: x, type: stall, rent: 1}\n- {name: B, id: x, type: stall, rent: 2}\n")
    assert (starter.problem()["code"], starter.problem()["line"]) == ("duplicate-id", line + 1)


def test_a_draft_card_is_stamped_and_a_cut_one_is_left_out(starter):
    starter.append(CARDS, "- {name: Rough, type: stall, rent: 9, status: draft}\n- {name: Gone, status: cut}\n")
    assert starter.problem()["severity"] == "warning"
    assert starter.run("build").status == 0
    text = starter.pdf("cards").text()
    assert "DRAFT rent is 9, but must be from 1 to 3" in text
    assert "Gone" not in text
    assert starter.run("check", "--strict").status == 1


def test_a_card_that_is_a_back_does_not_print_on_its_own(starter):
    starter.append(CARDS, "- {name: Day, type: stall, rent: 1, back: Night}\n- {name: Night, type: stall, rent: 2}\n")
    text = starter.build().pdf("cards").text()
    assert ("Day" in text, "Night" in text) == (True, False)


BOOST = """keywords:
  boost:
    style: ability
    params: {stat: {of: [Power, Guard]}, amount: {default: 1}}
    text: "Gives {{ amount | signed }} {{ stat }}."
"""


def test_a_keyword_with_typed_parameters_and_a_name_of_its_own(starter):
    starter.edit(RULES, "keywords:\n", BOOST)
    starter.edit(RULES, "formulas:", "derived:\n  lift: card.keywords.boost.amount\nformulas:")
    starter.edit(CARDS, "keywords: [Swift]", "keywords:\n    - Strong Tea: boost guard/-2")
    starter.edit(CARDS, "keywords: [Sly 1]", "keywords: Sly 1, Boost Power")
    assert [card["lift"] for card in starter.cards()[:4]] == [-2, 0, 0, 1]
    text = starter.build().pdf("cards").text()
    assert "Strong Tea. Gives −2 Guard." in text
    assert "Boost. Gives +1 Power." in text


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Sly", '"Sly" should be typed as "Sly X"'),
        ("Swift 2", '"Swift 2" should be typed as "Swift"'),
        ("Sly two", 'in "Sly two", x should be a whole number, not "two"'),
        ("Sly 1, Sly 1", "has Sly twice"),
    ],
)
def test_a_keyword_typed_wrongly(starter, typed, message):
    starter.edit(CARDS, "[Sly 1]", f"[{typed}]")
    assert starter.problem()["message"] == f'card "Eel Seller": {message}'


def test_a_renamed_keyword_is_an_error_at_each_old_mention(starter):
    starter.edit(RULES, "  swift:\n    label: Swift", "  swift:\n    label: Swifter")
    [problem] = starter.problems()
    assert problem["message"] == 'there is no term, keyword or card "Swift". Did you mean "Swifter"?'


def test_with_no_deck_lists_the_counts_are_the_deck(starter):
    starter.path(DECK).unlink()
    assert starter.problems() == []
    line = starter.edit(CARDS, "count: 3", "count: 4")
    assert [(problem["line"], problem["message"][23:45]) for problem in starter.problems()] == [
        (1, "has 13 cards, not 12 ("),
        (line, "has 4 copies of Lamp R"),
    ]


def test_many_cards_with_one_cause_are_grouped_on_screen(starter):
    cards = (f"- {{name: S{n}, type: stall, rent: 1, art: 'scans\\s{n}.png'}}\n" for n in range(200))
    starter.append(CARDS, "".join(cards))
    result = starter.run("check")
    assert result.status == 0
    assert len(result.err.splitlines()) == 4
    assert "200 cards, the first three shown" in result.err
    assert len(starter.problems()) == 200


def test_a_deck_field_must_cite_a_rule_that_exists(starter):
    line = starter.append(RULES, "deck_fields: {motto: {type: text, optional: true, rule: mottoes}}\n")
    problem = starter.problem()
    assert (problem["line"], problem["code"]) == (line, "dead-reference")
