"""Numbers in words: reading them, and writing them."""

import re
from fractions import Fraction

from publish.language.words import plural

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_TENS = ("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
COUNTING_WORDS = (
    {word: number for number, word in enumerate(NUMBER_WORDS)}
    | {word: 30 + 10 * index for index, word in enumerate(_TENS)}
    | {"hundred": 100, "thousand": 1000}
)
LARGEST_IN_WORDS = 999_999
_WORD_FOR = {number: word for word, number in COUNTING_WORDS.items()}
_OTHER_WORDS = {"no": 0, "none": 0, "nothing": 0, "a": 1, "an": 1, "once": 1, "twice": 2, "double": 2, "both": 2}
_SMALLER_PARTS = ("third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_PARTS = {word: size for size, word in enumerate(("half", *_SMALLER_PARTS), 2)}


def _read_whole(words: list[str]) -> int | None:
    for name in ("thousand", "hundred"):
        if name in words:
            at, scale = words.index(name), COUNTING_WORDS[name]
            rest = words[at + 2 :] if words[at + 1 : at + 2] == ["and"] else words[at + 1 :]
            times, more = _read_whole(words[:at] or ["one"]), _read_whole(rest or ["zero"])
            return None if times is None or more is None or more >= scale else times * scale + more
    numbers = [COUNTING_WORDS.get(word, -1) for word in words]
    if len(numbers) == 2 and numbers[0] >= 20 and 0 < numbers[1] < 10:
        return sum(numbers)
    return (COUNTING_WORDS | _OTHER_WORDS).get(" ".join(words))


def read_in_words(text: str) -> int | Fraction | None:
    """The number that lower-case words say, such as "twenty-one" or "two thirds". None if they say none."""
    words = re.split("[ -]+", text)
    if part := _PARTS.get(words[-1].removesuffix("s")):
        count = _read_whole(words[:-1] or ["one"])
        return None if count is None else Fraction(count, part)
    return _read_whole(words)


def whole_in_words(number: int) -> str:
    """The number spelled out, or nothing if a sentence would give it in digits."""
    if not 0 <= number <= LARGEST_IN_WORDS:
        return ""
    for scale in (1000, 100):
        if number >= scale:
            times, rest = divmod(number, scale)
            words = f"{whole_in_words(times)} {_WORD_FOR[scale]}"
            gap = " and " if rest < 100 else " "
            return words + gap + whole_in_words(rest) if rest else words
    return _WORD_FOR.get(number) or f"{_WORD_FOR[number - number % 10]}-{_WORD_FOR[number % 10]}"


def fraction_in_words(number: Fraction, like: str) -> str:
    """The fraction spelled out, with an article or a hyphen if `like` has one. Nothing if it has no everyday name."""
    part = next((word for word, size in _PARTS.items() if size == number.denominator), "")
    if not (part and 0 < number < 1):
        return ""
    if part == "half":
        return part
    if number.numerator == 1 and like.split()[0] in ("a", "an", "half"):
        return f"an {part}" if part == "eighth" else f"a {part}"
    gap = "-" if "-" in like else " "
    return whole_in_words(number.numerator) + gap + plural(number.numerator, part)
