Action:
  text: >
    What you do with a phase: draw, deploy, move, attack, strike, assassinate, sabotage or spy. See [](#phases).
  see_also: [AP, Phase]
Aircraft:
  text: A card that strikes from your hand, and returns there unless it is shot down. See [](#after-strike).
  see_also: [Strike, Anti-Aircraft]
AP:
  text: >
    Action points, shown by {ap}. They pay for every action. Your pool is set afresh each turn, and holds at most
    {{ rules.ap_cap }}. See [](#ap-pool).
Area:
  text: A space on the board. Each side has an HQ, a centre, a left flank and a right flank. See [](#areas).
  aliases: [Centre, Flank]
Attack: The {attack} stat, which is how many dice a card rolls when it attacks. Also the action itself. See [](#attack).
Building: A unit that stays in your HQ. Go too long without one and you lose. See [](#victory).
Damage: Harm marked on a card with counters. It stays until the card leaves the board. See [](#damage).
Defence: The {defence} stat, which is how many dice a card rolls when it is attacked. See [](#dice).
Deploy: To pay a card's AP cost and put it on the board. See [](#deploy).
Fate: >
  The {fate} stat of a hero. Each point rerolls one of your dice in that hero's area, and comes back next turn. See
  [](#fate).
Hand limit:
  text: The most cards that you may hold, which is {{ rules.base_hand_limit }} to begin with. See [](#hand-limit).
  see_also: [Stockpiler]
Health: The {health} stat, which is how much damage destroys a card. See [](#destroyed).
Hero:
  text: A unit that has Fate, does not attack, and can be harmed only by an assassin. See [](#heroes-apart).
  see_also: [Assassin, Saboteur, Spy]
HQ:
  text: The area at the back of your side, where you deploy and where your buildings stand. See [](#areas).
Initiative: The roll that starts a turn. Its winner acts first, and has more AP. See [](#initiative).
Interception:
  text: A free attack on an aircraft or missile, made before its strike. See [](#intercept).
  see_also: [Anti-Aircraft, Anti-Missile]
Margin: The attacker's passes less the defender's. An attack hits if it is above zero. See [](#dice).
Missile:
  text: A card that strikes from your hand, and is then discarded. See [](#after-strike).
  see_also: [Strike, Anti-Missile]
Pass: >
  A die that shows {{ range(rules.pass_on, rules.die_sides + 1) | either }} (see [](#dice)). To pass a phase is to take
  no action in it (see [](#passing)).
Phase: One player's chance to take one action. See [](#phases).
Points: A card's price, which sets its AP cost and counts against a deck's {{ rules.deck_points }}. See [](#price-list).
Skill: An ability bought for a card. The number after its name, if it has one, is its level. See [](#price-list).
Strike: An attack made from your hand by an aircraft or missile, on a target anywhere. See [](#strike).
Troops:
  text: Infantry and vehicles, the only units that take the attack action. See [](#attack).
  aliases: [Infantry, Vehicle]
Turn: Everything from one initiative roll to the next. Both players act in it. See [](#initiative).
Unit: "Any card on the board: a hero, infantry, a vehicle or a building. See [](#capacity)."

# Each skill's entry comes from the rules model. These add the rule that explains it.
Anti-Aircraft: See [](#intercept).
Anti-Missile: See [](#intercept).
Armour Piercing: See [](#armour).
Armoured: See [](#armour).
Assassin: See [](#assassination).
Disable: See [](#penalties).
Disarm: See [](#penalties).
Elusive: See [](#assassination).
Follow-Through: See [](#follow-through).
Organiser: See [](#ap-pool).
Power Attack: See [](#doubling).
Rapid Deployment: See [](#rapid-deployment).
Rapid Reaction: See [](#rapid-reaction).
Saboteur: See [](#sabotage).
Spy: See [](#spying).
Stockpiler: See [](#hand-limit).
Tankbuster: See [](#doubling).
