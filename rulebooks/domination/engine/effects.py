"""What Events and paid abilities say that they do. The two share their wordings."""

from collections.abc import Sequence

from publish.engine import Part, Seat, phrase

from .losses import Losses
from .state import BATTLE_STAT, Effect, TableCard, in_words


def _unaimed(is_possible: bool = True) -> Sequence[None]:
    return [None] if is_possible else []


class Effects(Losses):
    @phrase("a <side: friendly | enemy> [<kind: combatant | unit | hero>]", kind="target")
    def _combatants(self, you: Seat, side: str, kind: str = "combatant") -> list[TableCard]:
        pieces = self._within_reach(you if side == "friendly" else self.rival(you))
        return [piece for piece in pieces if kind in ("combatant", piece.card.type)]

    @phrase("Deal <amount> damage to <whom: target>", kind="deed")
    def _deal_damage(self, amount: int, whom: Part) -> Effect:
        def deal(target: TableCard) -> None:
            self.cite("direct-damage", f"{target.named} takes {amount} damage")
            self._wound(target, amount)

        return Effect(whom(), deal)

    @phrase("Armor does not reduce it", kind="reminder", on="event")
    def _ignores_armor(self) -> str:
        """The rule that it repeats."""
        return "direct-damage"

    @phrase("Deal <amount> damage to the enemy Base [, whoever holds the Locations]", kind="deed")
    def _shell_base(self, you: Seat, amount: int) -> Effect:
        return Effect(_unaimed(), lambda _: self._damage_base(you, amount, "bombardment"))

    @phrase("Heal <amount> damage on <whom: target>", kind="deed")
    def _heal_damage(self, amount: int, whom: Part) -> Effect:
        wounded = [piece for piece in whom() if piece.damage]
        return Effect(wounded, lambda target: self._heal(target, amount, "healing"))

    @phrase("Prevent <amount> [of the] damage [from an enemy's attack]", kind="deed")
    def _prevent_damage(self, you: Seat, amount: int) -> Effect:
        def prevent(_: None) -> None:
            self._battle("prevention").prevented += amount
            self.cite("prevention", f"The attack will deal {amount} less damage")

        return Effect(_unaimed(self._is_under_attack(you)), prevent)

    @phrase(f"<whom: target> has <amount: signed> <stat: {BATTLE_STAT}> until the battle ends", kind="deed")
    def _change_stat(self, whom: Part, amount: int, stat: str) -> Effect:
        def change(target: TableCard) -> None:
            changes = self._battle("lasting").changes.setdefault(target, {})
            changes[stat] = changes.get(stat, 0) + amount
            self.cite("lasting", f"{target.named} has {amount:+} {stat.title()} for this battle")

        return Effect(whom() if self.battle else [], change)

    @phrase("Draw <amount> cards", kind="deed")
    def _draw_cards(self, you: Seat, amount: int) -> Effect:
        return Effect(_unaimed(), lambda _: self.cite("events", f"{you} draws {len(self._draw(you, amount))} more"))

    @phrase("Gain <amount> <resource: resource>", kind="deed")
    def _gain(self, you: Seat, amount: int, resource: str) -> Effect:
        def gain(_: None) -> None:
            self.armies[you].stock[resource] += amount
            self.cite("events", f"{you} gains {in_words({resource: amount})}")

        return Effect(_unaimed(), gain)

    @phrase("Discard a piece of Equipment from <whom: target>", kind="deed")
    def _discard_equipment(self, whom: Part) -> Effect:
        bearers = {item: piece for piece in whom() for item in piece.equipment}

        def discard(item: TableCard) -> None:
            bearer = bearers[item]
            bearer.equipment = [each for each in bearer.equipment if each is not item]
            self.armies[item.owner].discard.append(item)
            self.cite("stripping", f"{bearer.named} loses {item}")
            self._check_defeat(bearer)

        return Effect(list(bearers), discard)

    @phrase("Discard a Resource card that <who: you | your opponent> has in play", kind="deed")
    def _discard_resource(self, you: Seat, who: str) -> Effect:
        army = self.armies[you if who == "you" else self.rival(you)]

        def discard(piece: TableCard) -> None:
            army.resources.remove(piece)
            army.discard.append(piece)
            self.cite("stripping", f"{piece.owner} loses {piece}")

        return Effect(army.resources, discard)
