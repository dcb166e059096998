"""Adding up what a card has bought from its type's price list."""

from publish.model.cards import CardEntry
from publish.model.prices import BillLine, PriceList, level_of, level_text
from publish.model.writer import Writer
from publish.sources.problems import Fault


def make_bill(entry: CardEntry, prices: PriceList, writer: Writer) -> None:
    card, label = entry.card, entry.type.name.label
    suffix = writer.rule_suffix(prices.rule.text) if prices.rule else ""
    for ability in card.keywords:
        if ability.key not in prices.prices:
            message = f"{ability.label} is not on the price list for {label}{suffix}"
            writer.problems.error(entry.place_of(ability.key), "price-list", message)
    bill = [BillLine("base", label, prices.base)]
    for key, price in prices.prices.items():
        place = entry.place_of(key)
        with writer.problems.at(place):
            value = card.keywords[key] if price.is_keyword else card[key]
            if not (key in card.keywords if price.is_keyword else value or price.starts_with_it):
                continue
            level = level_of(value)
            bill.append(BillLine(key, price.item(level), price.of(level)))
            if limit := price.limit_broken(level):
                raise Fault("price-list", f"{price.label} is {level_text(level)}, but for {label} it {limit}{suffix}")
            if price.condition and not price.condition.holds(writer, card=card):
                raise Fault("price-list", f"{price.label} {price.condition.complaint(writer, card=card)}{suffix}")
    vars(card)["bill"] = bill
