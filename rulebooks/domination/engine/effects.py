"""What Events and paid abilities say that they do. The two share their wordings."""

from publish.engine import Part, Seat, phrase

from .state import BATTLE_STAT, Bonus, Effect, TableCard, in_words
from .stats import Stats


class Effects(Stats):
    @phrase("a <side: friendly | enemy> [<kind: combatant | unit | hero>]", kind="target")
    def _combatants(self, you: Seat, side: str, kind: str = "combatant") -> list[TableCard]:
        pieces = self._within_reach(you if side == "friendly" else self.rival(you))
        return [piece for piece in pieces if kind in ("combatant", piece.card.type)]

    @phrase("Deal <amount> damage to <whom: target> [, whatever its Armor]", kind="deed")
    def _deal_damage(self, amount: int, whom: Part) -> Effect:
        def deal(target: TableCard) -> None:
            self.cite("direct-damage", f"{target.named} takes {amount} damage")
            self._wound(target, amount)

        return Effect(whom(), deal)

    @phrase("Deal <amount> damage to the enemy Base [, whoever holds the Locations]", kind="deed")
    def _shell_base(self, you: Seat, amount: int) -> Effect:
        return Effect([None], lambda _: self._damage_base(you, amount, "bombardment"))

    @phrase("Heal <amount> damage on <whom: target>", kind="deed")
    def _heal_damage(self, amount: int, whom: Part) -> Effect:
        wounded = [piece for piece in whom() if piece.damage]
        return Effect(wounded, lambda target: self._heal(target, amount, "healing"))

    @phrase("Prevent <amount> [of the] damage [from an enemy's attack]", kind="deed")
    def _prevent_damage(self, you: Seat, amount: int) -> Effect:
        def prevent(_: None) -> None:
            self._battle("prevention").prevented += amount
            self.cite("prevention", f"The attack will deal {amount} less damage")

        return Effect([None] if self._is_under_attack(you) else [], prevent)

    @phrase(f"<whom: target> has <amount: signed> <stat: {BATTLE_STAT}> until the battle ends", kind="deed")
    def _change_stat(self, whom: Part, amount: int, stat: str) -> Effect:
        def change(target: TableCard) -> None:
            self._battle("lasting").changes.setdefault(target, []).append(Bonus(stat, amount, "lasting"))
            self.cite("lasting", f"{target.named} has {amount:+} {stat.title()} for this battle")

        return Effect(whom() if self.battle else [], change)

    @phrase("Draw <amount> cards", kind="deed")
    def _draw_cards(self, you: Seat, amount: int) -> Effect:
        return Effect([None], lambda _: self.cite("events", f"{you} draws {len(self._draw(you, amount))} more"))

    @phrase("Gain <amount> <resource: resource>", kind="deed")
    def _gain(self, you: Seat, amount: int, resource: str) -> Effect:
        def gain(_: None) -> None:
            self.armies[you].stock[resource] += amount
            self.cite("events", f"{you} gains {in_words({resource: amount})}")

        return Effect([None], gain)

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
