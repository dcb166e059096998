"""What a phase is spent on: drawing, deploying, moving, attacks, strikes and the work of heroes."""

from publish.engine import Seat, action

from .board import Area
from .pieces import Choice, Clash, Mission, Raid, Unit
from .rolls import Rolls


class Actions(Rolls):
    @action
    def draw(self, seat: Seat) -> Unit:
        cost = self.rules.costs["draw"]
        self._require_action(seat, cost)
        self.require(self.decks[seat], "draw", "the deck is empty")
        self.require(len(self.hands[seat]) < self.hand_limit(seat), "hand-limit", "the hand is full")
        self.accept()
        unit = self.decks[seat].pop(0)
        self.hands[seat].append(unit)
        self.cite("draw", f"{seat} draws {unit} {self._pay(cost)}")
        self._end_phase()
        return unit

    @action
    def deploy(self, unit: Unit, area: Area) -> None:
        seat = unit.owner
        self.require(unit in self.hands[seat], "deploy", "that card is not in your hand")
        self._require_action(seat, unit.card.ap)
        self._require_ground(unit, area)
        forward = area != self.hq(seat)
        if forward:
            sides = self.ask("open side", unit)
            self.require(sides, "deploy", "it must be deployed in your HQ")
            self.require(area.side in sides, "rapid-deployment", "it cannot be deployed on that side")
        self._require_room(seat, area)
        self.accept()
        self.hands[seat].remove(unit)
        self._enter(unit, area)
        self.played(unit)
        self.cite("ap-cost")
        event = f"{seat} deploys {unit} in {area} {self._pay(unit.card.ap)}"
        self.cite("rapid-deployment" if forward else "deploy", event)
        self._wrap_up()

    @action
    def move(self, unit: Unit, area: Area) -> None:
        if unit.area is None:
            self.refuse("move", "that card is not on the board")
        rapid = self.ask("move price", unit)
        cost = min(rapid, default=self.rules.costs["move"])
        self._require_action(unit.owner, cost)
        self._require_ground(unit, area)
        self.require(area in self.touching(unit.area), "areas", "those areas do not touch")
        self._require_room(unit.owner, area)
        self.accept()
        unit.area = area
        if rapid:
            unit.rapid_moves += 1
        self.cite("rapid-reaction" if rapid else "move", f"{unit.owner} moves {unit} to {area} {self._pay(cost)}")
        self._end_phase()

    # Attacks

    def _require_enemy(self, unit: Unit, target: Unit, rule: str) -> Area:
        """Returns the area that the target is in."""
        if target.area is None or target.owner == unit.owner:
            self.refuse(rule, "the target must be an enemy on the board")
        if rule != "assassination":
            self.require(not target.is_hero, "heroes-apart", "only an assassin can harm a hero")
        self.require(unit.flies or unit.area == target.area, rule, "the target is in another area")
        return target.area

    @action
    def attack(self, unit: Unit, target: Unit) -> Clash:
        cost = self.rules.costs["attack"]
        self._require_action(unit.owner, cost)
        self.require(not unit.is_hero, "heroes-apart", "heroes do not attack")
        self.require(unit.fights, "attack", "only infantry and vehicles attack")
        area = self._require_enemy(unit, target, "attack")
        self.accept()
        self.cite("attack", f"{unit.owner}'s {unit} attacks {target} {self._pay(cost)}")
        return self._roll_clash(unit, unit.attack, target, area)

    @action
    def follow_through(self, unit: Unit, target: Unit) -> Clash:
        self._require_choice(unit.owner, Choice.FOLLOW_THROUGH)
        self.require(unit is self.clash.attacker, "follow-through", "another unit made the kill")
        area = self._require_enemy(unit, target, "follow-through")
        self.accept()
        unit.follow_throughs += 1
        self.cite("follow-through", f"{unit} follows through against {target}")
        return self._roll_clash(unit, unit.attack, target, area)

    @action
    def stand_down(self, seat: Seat) -> None:
        self._require_choice(seat, Choice.FOLLOW_THROUGH)
        self.accept()
        self.cite("follow-through", f"{seat} does not follow through")
        self._end_phase()

    # Aircraft and missiles

    @action
    def strike(self, craft: Unit, target: Unit) -> Clash | None:
        """There is no roll yet if the defender may intercept."""
        seat = craft.owner
        self.require(craft.flies and craft in self.hands[seat], "strike", "that is not an aircraft or missile in hand")
        self._require_action(seat, craft.card.ap)
        area = self._require_enemy(craft, target, "strike")
        self.accept()
        self.hands[seat].remove(craft)
        self.raid = Raid(craft, target, area)
        self.played(craft)
        self.cite("ap-cost")
        self.cite("strike", f"{seat} sends {craft} against {target} in {area} {self._pay(craft.card.ap)}")
        if any(self.flak(unit, craft) for unit in self.units_in(area, target.owner)):
            self._wait_for(target.owner, Choice.INTERCEPTION)
            return None
        return self._press_home()

    @action
    def intercept(self, unit: Unit) -> Clash:
        self._require_choice(unit.owner, Choice.INTERCEPTION)
        assert self.raid
        craft, area = self.raid.craft, self.raid.area
        self.require(unit.area == area, "intercept", "it is not in the target's area")
        self.require(self.flak(unit, craft), "intercept", "it lacks the skill")
        self.accept()
        self.cite("intercept", f"{unit.owner}'s {unit} intercepts {craft}")
        return self._roll_clash(unit, self.flak(unit, craft), craft, area)

    @action
    def hold_fire(self, seat: Seat) -> Clash:
        self._require_choice(seat, Choice.INTERCEPTION)
        self.accept()
        self.cite("intercept", f"{seat} does not intercept")
        return self._press_home()

    # Heroes

    def _require_mission(self, hero: Unit, action: str, rule: str) -> Mission:
        mission = self.mission(hero, action)
        if mission is None:
            self.refuse(rule, "it lacks the skill")
        self._require_action(hero.owner, mission.price)
        return mission

    @action
    def assassinate(self, hero: Unit, target: Unit) -> Clash:
        mission = self._require_mission(hero, "assassinate", "assassination")
        area = self._require_enemy(hero, target, "assassination")
        self.require(target.is_hero, "assassination", "the target must be a hero")
        self.accept()
        self.cite("assassination", f"{hero.owner}'s {hero} tries to kill {target} {self._pay(mission.price)}")
        return self._roll_clash(hero, self.mission_dice(mission, target), target, area)

    @action
    def sabotage(self, hero: Unit, target: Unit) -> Clash:
        mission = self._require_mission(hero, "sabotage", "sabotage")
        area = self._require_enemy(hero, target, "sabotage")
        self.require(target.is_building, "sabotage", "the target must be a building")
        self.accept()
        self.cite("sabotage", f"{hero.owner}'s {hero} sabotages {target} {self._pay(mission.price)}")
        return self._roll_clash(hero, mission.dice, target, area)

    @action
    def spy(self, hero: Unit) -> Clash:
        mission = self._require_mission(hero, "spy", "spying")
        if hero.area is None or hero.area != mission.post:
            self.refuse("spying", f"it must be in {mission.post}")
        self.accept()
        self.cite("spying", f"{hero.owner}'s {hero} spies {self._pay(mission.price)}")
        return self._roll_clash(hero, mission.dice, None, hero.area)
