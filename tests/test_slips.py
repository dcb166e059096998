"""Slips that would otherwise print something wrong without a word, and the message that each gets."""

import pytest

CARDS, RULES, CHAPTER = "cards/{game}/cards.yaml", "rulebooks/{game}/rules.yaml", "rulebooks/{game}/03-more.md"
STALLS = "".join(f"- {{name: S{n}, type: stall, rent: 1}}\n" for n in range(4))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (RULES, "income: 3", "income: 3\n  open: no", "all text counts as true"),
        (RULES, "require: card.worth <=", 'require: card.guild == "river" or card.worth <=', 'Did you mean "River"?'),
        (RULES, "require: card.worth <=", 'require: card.type in ["Stall"] or card.worth <=', 'Did you mean "stall"?'),
        (RULES, "deck | length ==", 'deck | selectattr("type", "ne", "stal") | length ==', 'Did you mean "stall"?'),
        (RULES, "deck | length == rules.deck_size", "'\"deck | length == 3\"'", "always passes"),
        (RULES, "deck | length == rules.deck_size", "'{{ deck }}'", "leave out the {{ and }}"),
        (CARDS, "title: Keeper of the Toll", "title: <i>Keeper</i>", "its markup will show"),
        (CARDS, "title: Keeper of the Toll", "title: ! Keeper", "Put quotes round"),
        (CARDS, "title: Keeper of the Toll", "title: - Keeper", "put quotes round"),
        (CARDS, "[Sly 1]", "[Sly: 1]", 'write "Sly 1", with no colon'),
        (CARDS, "guard: 1", "guard: 1\n  status: cut", 'the card "Eel Seller" has "status: cut"'),
        (CARDS, "guard: 1", 'guard: 1\n  art: "img\\new.png"', "single quotes"),
        (
            CARDS,
            "- name: Lamp",
            "- {name: A, type: stall, rent: 1, text: Draw, then go}\n- name: Lamp",
            "Put quotes round",
        ),
    ],
)
def test_a_slip_in_the_model_or_a_card(starter, file, old, new, message):
    starter.edit(file, old, new)
    problems = starter.problems()
    assert problems
    assert [problem for problem in problems if message not in problem["message"]] == []


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("cards/{game}/expansion/more.yaml", STALLS, "this file is not read"),
        ("cards/{game}/decks/mine.csv", "a,1", "A deck list is YAML"),
        ("cards/{game}/empty.csv", "", "It is empty"),
        ("cards/{game}/a.csv", "name,type,rent\nHut,stall,1\nTotal,stall,1", "looks like a summary"),
        ("cards/{game}/a.csv", "name,type,rent\nHut,stall,1\nname,rent,type\nInn,1,stall", "repeats the headings"),
        ("rulebooks/{game}/chapters/3.md", "# More", "this file is not read"),
        (CHAPTER, "An ~~old~~ rule.", "cannot be struck out"),
        (CHAPTER, "A rule.[^1]", "no footnotes"),
        (CHAPTER, "A&nbsp;rule.", "Type the character itself"),
        (CHAPTER, "##Setup", "needs a space"),
        (CHAPTER, "| a | b |\n| 1 | 2 |", "needs a row such as"),
        (CHAPTER, "Draw {rules.income}.", "Write {{ rules.income }} for a value"),
        (CHAPTER, "## The Parts\n\nSee [this](#the-parts).", "Add {#the-parts} to the heading"),
        (CHAPTER, "One<br>two", "Start a new line"),
    ],
)
def test_a_file_that_would_be_ignored_or_misread(starter, file, text, message):
    starter.write(file, text)
    assert message in starter.problem()["message"]


def test_an_old_copy_of_a_card_file(starter):
    starter.write("cards/{game}/more.yaml", STALLS)
    starter.write("cards/{game}/more (1).yaml", STALLS)
    assert "will print twice" in starter.problem()["message"]


def test_a_draft_card_does_not_stop_the_build_through_a_deck_rule(starter):
    starter.append(RULES, "  - require: deck | map(attribute='cost') | select | sum < 99\n")
    starter.edit(CARDS, "cost: 2\n  power: 3", "cost: TBD\n  status: draft\n  power: 3")
    assert starter.run("build").status == 0


def test_markdown_from_other_editors(starter):
    starter.write(
        "rulebooks/{game}/00-first.markdown",
        "---\ntitle: Mine\n---\n# First\n\n• one\n• two\n\nIn the '90s, see <https://example.com>.",
    )
    text = starter.build().pdf("rulebook").text()
    assert "CHAPTER 1 First one two In the ’90s, see https://example.com." in text
    assert "Mine" not in text
