"""What the cards' sentences mean. Play asks these phrases, and never looks at a keyword."""

from publish.engine import Part, Seat, Table, phrase

from .board import Area
from .pieces import Clash, Mission, Penalty, Unit

TROOPS = ("infantry", "vehicle")
MOVERS = ("hero", *TROOPS)
UNITS = (*MOVERS, "building")


class Skills(Table):
    def enemy(self, seat: Seat) -> Seat:
        return self.seats[seat - 1]

    # Moments and limits, which are parts of other sentences

    @phrase("Hit or miss", kind="result")
    def always(self) -> bool:
        return True

    @phrase("After a <result: hit | miss | kill>", kind="result")
    def after(self, clash: Clash, result: str) -> bool:
        if result == "kill":
            return clash.target is not None and not clash.target.health_left
        return clash.margin > 0 if result == "hit" else clash.margin <= 0

    @phrase("once a turn", kind="limit")
    @phrase("<times> times a turn", kind="limit")
    def uses(self, times: int = 1) -> int:
        return times

    # Supplies

    @phrase("You start each turn with <amount> <way: more | fewer> AP", kind="income", on=UNITS)
    @phrase("Your hand limit is <amount> <way: higher | lower>", kind="hand room", on=UNITS)
    def supplies(self, amount: int, way: str) -> int:
        return amount if way in ("more", "higher") else -amount

    # Getting about

    @phrase("May deploy anywhere on <whose: your | the enemy> side", kind="open side", on=MOVERS)
    def deploys_on(self, you: Seat, whose: str) -> Seat:
        return you if whose == "your" else self.enemy(you)

    @phrase("Moves for <price> AP, <limit: limit>", kind="move price", on=MOVERS)
    def moves_for(self, this: Unit, price: int, limit: Part) -> int | None:
        return price if this.rapid_moves < limit() else None

    # Fighting

    @phrase("Intercepts <kind: aircraft | missile> in its area with <dice> dice", kind="flak", on=UNITS)
    def intercepts(self, craft: Unit, kind: str, dice: int) -> int | None:
        return dice if craft.card.type == kind else None

    @phrase("Deals ×<times> damage, before armour", kind="multiplier")
    @phrase("Deals ×<times> damage to <kind: type>, before armour", kind="multiplier")
    def multiplies(self, target: Unit, times: int, kind: str | None = None) -> int | None:
        return times if kind is None or target.card.type == kind else None

    @phrase("Takes <amount> less damage from each attack", kind="armour")
    @phrase("Ignores <amount> of its target's armour", kind="piercing")
    def armour_levels(self, amount: int) -> int:
        return amount

    @phrase("<when: result>, <effect: weakening>", kind="penalty")
    def weakens(self, when: Part, effect: Part) -> tuple[Unit, Penalty] | None:
        return effect() if when() else None

    @phrase(
        "<whom: it | its target> has <change: signed> <stat: Attack | Defence> "
        "for <phases> of <whose: your | its owner's> phases",
        kind="weakening",
    )
    def changes_stat(
        self, you: Seat, clash: Clash, whom: str, change: int, stat: str, phases: int, whose: str
    ) -> tuple[Unit, Penalty] | None:
        unit = clash.attacker if whom == "it" else clash.target
        if unit is None or not unit.health_left or unit.card[stat.lower()] is None or not phases:
            return None
        return unit, Penalty(stat.lower(), change, phases, you if whose == "your" else unit.owner)

    @phrase("<when: result>, may attack again for free, <limit: limit>", kind="second attack", on=TROOPS)
    def attacks_again(self, this: Unit, when: Part, limit: Part) -> bool | None:
        return True if when() and this.follow_throughs < limit() else None

    # The work of heroes

    @phrase("For <price> AP, <task: task>", kind="mission", on="hero")
    def for_ap(self, price: int, task: Part) -> Mission:
        mission: Mission = task()
        return mission._replace(price=price)

    @phrase("attacks a <prey: hero | building> in its area with <dice> dice", kind="task")
    def hunts(self, prey: str, dice: int) -> Mission:
        return Mission("assassinate" if prey == "hero" else "sabotage", dice)

    @phrase("spies from <whose: your | the enemy> <place: HQ | centre> with <dice> dice", kind="task")
    def spies(self, you: Seat, whose: str, place: str, dice: int) -> Mission:
        return Mission("spy", dice, Area(you if whose == "your" else self.enemy(you), place))

    @phrase("Assassins roll <dice> dice <way: more | fewer> against it", kind="assassin's dice", on="hero")
    def eludes(self, dice: int, way: str) -> int:
        return dice if way == "more" else -dice
