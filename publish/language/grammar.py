"""How a language writes lists, numbers and plurals. Any but English is looked up in Unicode's CLDR, on first use."""

import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any

from publish.language.conventions import icu, is_english, locale_of
from publish.language.numbers import COUNTING_WORDS, LARGEST_IN_WORDS, whole_in_words
from publish.language.words import listed

CODE = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,2}")
_COUNTED_TO = 100


def tidy_code(typed: str) -> str:
    """A language's code in its usual form, such as pt-BR or zh-Hans, however it was typed."""
    language, *rest = typed.strip().lower().replace("_", "-").split("-")
    return "-".join([language, *(part.title() if len(part) == 4 else part.upper() for part in rest)])


class Grammar:
    """English grammar, which also stands in for that of a language that CLDR does not know."""

    plural_forms = "nplurals=2; plural=(n != 1);"

    def __init__(self, code: str) -> None:
        self.code = code
        self.is_english = is_english(code)
        self.name = "English" if self.is_english else code
        self.is_known = self.is_english

    @property
    def form_count(self) -> int:
        return int(re.findall(r"\d+", self.plural_forms)[0])

    @cached_property
    def form_for(self) -> Callable[[int], int]:
        return plural_rule(self.plural_forms)

    @property
    def has_a_dual(self) -> bool:
        """Whether a noun's form can say that there are two, as in Arabic and Hebrew."""
        return self.form_for(2) not in (self.form_for(1), self.form_for(3))

    def listed(self, words: Iterable[str], conjunction: str = "and") -> str:
        return listed(words, conjunction)

    def number(self, digits: str) -> str:
        return digits

    def percent(self, digits: str) -> str:
        return f"{self.number(digits)}%"

    def spellings(self, number: int) -> list[str]:
        """The number in words: the usual spelling first, and then those of other genders and cases."""
        return [whole_in_words(number)] if self.is_english and whole_in_words(number) else []

    def spelled_like(self, number: int, sample: str) -> str | None:
        """The number in words, in the gender and case of a sample such as "une". None if the sample is no number."""
        return whole_in_words(number) if sample in self.counting_words else None

    def ordinals(self, number: int) -> list[str]:
        return []

    @cached_property
    def counting_words(self) -> dict[str, int]:
        return COUNTING_WORDS if self.is_english else {}


def plural_rule(header: str) -> Callable[[int], int]:
    """The function from a count to its form, from a PO file's Plural-Forms. Raises ValueError if that is no rule."""
    import gettext

    return gettext.c2py(header.partition("plural=")[2].strip().removesuffix(";"))


class _FromCldr(Grammar):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        # Values are in the digits 0 to 9 in every language, as they are typed on cards.
        self.locale = icu().Locale(f"{locale_of(code).getBaseName()}@numbers=latn")
        self.is_known = True
        self.name = locale_of(code).getDisplayName()
        self.plural_forms = _plural_forms(self.locale)

    def listed(self, words: Iterable[str], conjunction: str = "and") -> str:
        kinds, width = icu().UListFormatterType, icu().UListFormatterWidth.WIDE
        lister = icu().ListFormatter.createInstance(self.locale, kinds.OR if conjunction == "or" else kinds.AND, width)
        return str(lister.format(list(map(str, words))))

    def number(self, digits: str) -> str:
        symbols = icu().DecimalFormatSymbols
        return digits.replace(".", symbols(self.locale).getSymbol(symbols.kDecimalSeparatorSymbol))

    def percent(self, digits: str) -> str:
        return str(icu().NumberFormat.createPercentInstance(self.locale).format(0)).replace("0", self.number(digits))

    def _spellers(self, kind: str) -> list[Any]:
        """A number speller for each gender and case. There are none if ICU would fall back on English."""

        def speller() -> Any:
            return icu().RuleBasedNumberFormat(icu().URBNFRuleSetTag.SPELLOUT, self.locale)

        usual = speller()
        if usual.format(21) == "twenty-one":
            return []
        spellers = []
        for name in map(usual.getRuleSetName, range(usual.getNumberOfRuleSetNames())):
            if kind in name:
                spellers.append(speller())
                spellers[-1].setDefaultRuleSet(name)
        return [usual, *spellers] if kind == "cardinal" else spellers

    @cached_property
    def _cardinals(self) -> list[Any]:
        return self._spellers("cardinal")

    @cached_property
    def _ordinals(self) -> list[Any]:
        return self._spellers("ordinal")

    def spellings(self, number: int) -> list[str]:
        words = _spelled(number, self._cardinals)
        # CLDR lacks the form that Arabic's 3 to 10 take before a feminine noun, which has no ة.
        return words + [word[:-1] for word in words if word.endswith("ة") and 3 <= number <= 10]

    def spelled_like(self, number: int, sample: str) -> str | None:
        if (value := self.counting_words.get(sample.casefold())) is None:
            return None
        alike = [each for each in self._cardinals if _spelled(value, [each])[0].casefold() == sample.casefold()]
        return "".join(_spelled(number, alike[:1]))

    def ordinals(self, number: int) -> list[str]:
        return _spelled(number, self._ordinals)

    @cached_property
    def counting_words(self) -> dict[str, int]:
        return {word.casefold(): n for n in reversed(range(_COUNTED_TO + 1)) for word in self.spellings(n)}


def _spelled(number: int, spellers: list[Any]) -> list[str]:
    spelled = (each.format(number).replace("\xad", "") for each in spellers if 0 <= number <= LARGEST_IN_WORDS)
    return list(dict.fromkeys(spelled))


def _plural_forms(locale: Any) -> str:
    """CLDR's rule as a PO file states it, with only the forms that a count in a game can take."""
    select, data = icu().PluralRules.forLocale(locale).select, icu().ResourceBundle("", icu().Locale("plurals"))
    reached = set(map(select, range(1000)))
    *forms, _ = [form for form in ("zero", "one", "two", "few", "many", "other") if form in reached]
    sets = {each.getKey(): each.getString() for each in data.get("locales")}
    name = sets.get(locale.getBaseName()) or sets.get(locale.getLanguage())
    rules = {each.getKey(): each.getString() for each in data.get("rules").get(name)} if forms else {}
    choices = "".join(f"{_in_c(rules[form])} ? {index} : " for index, form in enumerate(forms))
    return f"nplurals={len(forms) + 1}; plural=({choices}{len(forms)});"


def _in_c(rule: str) -> str:
    """A CLDR rule, such as "i % 10 = 2..4 and v = 0", as a C expression. For whole numbers, all but n and i are 0."""

    def relation(found: re.Match[str]) -> str:
        value = ("n" if found[1] in "ni" else "0") + (found[2] or "")
        ranges = (part.partition("..") for part in found[4].split(","))
        tests = " || ".join(
            f"{value}>={low} && {value}<={high}" if high else f"{value}=={low}" for low, _, high in ranges
        )
        return f"{found[3]}({tests})"

    tests = re.sub(r"\b([nivwftec])( % \d+)? (!?)= ([\d.,]+)", relation, rule.partition("@")[0].strip())
    return tests.replace(" and ", " && ").replace(" or ", " || ")


@cache
def grammar_of(typed: str) -> Grammar:
    code = tidy_code(typed)
    if not is_english(code) and locale_of(code).getLanguage() in icu().Locale.getAvailableLocales():
        return _FromCldr(code)
    return Grammar(code)


def code_for_name(name: str) -> str:
    """The code of a language from its name: fr for "French" or "français". Empty if it names no language."""
    for code, locale in icu().Locale.getAvailableLocales().items():
        if "_" not in code and name.casefold() in (
            locale.getDisplayName().casefold(),
            locale.getDisplayName(locale).casefold(),
        ):
            return str(code)
    return ""
