Action:
  text: "What an action point buys: a move, a shot, an assault, overwatch or a promotion. See [](#spending)."
  aliases: [Order]
Action dice:
  text: The dice that you roll to earn action points. Those that fail are set aside for the rest of the turn. See [](#action-roll).
  see_also: [Quality, Success]
Action point: The right to take an action. A roll with any success gives {{ rules.points_per_roll | word }}, which cannot be saved. See [](#no-banking).
Armor: The {armor} stat. An enemy's die must show this number or more to hit the unit. See [](#hits).
Assault: An action in which a unit and an enemy within {{ rules.assault_reach | plural("square") }} both roll their Melee. See [](#assault).
Beacon:
  text: One of the {{ rules.beacons | length | word }} {beacon} squares on which a flag can be raised. See [](#flags).
  see_also: [Flag]
Bound: The length of an ordinary move, {{ rules.bound }} squares. It is also how far a leader's order carries, whatever lies between. See [](#bound).
Break: To lose the game by losing more than {{ rules.breaking.lost | word }} in every {{ rules.breaking.in_every | word }} of your units. See [](#breaking).
Cover:
  text: Shots at a unit in cover need {{ rules.cover_bonus }} more to hit. It is no help in an assault. See [](#cover).
  see_also: [Ruin, Stealth]
Damage: What hits leave on a unit, a marker for each. See [](#damage).
Faction: The Meridian Rangers or the Rust Choir. A force is drawn from only one. See [](#one-faction).
Fire: The {fire} stat. It is the number of dice that the unit rolls to shoot. See [](#shoot).
Flag: The {flag} marker that shows who holds a beacon. It scores {{ rules.score_per_beacon }} at the start of its owner's turn. See [](#scoring).
Force: All of one player's units. See chapter [](#forces).
Group move: A leader's move, which friendly units within a bound of it may join at no cost. See [](#group-move).
Hit: A combat die that shows the number needed, or more. See [](#hits).
Leader:
  text: A unit with {leader} chevrons on its card, or one that has been promoted. See [](#group-move).
  see_also: [Group move, Promotion]
Line of sight: A line from the middle of one square to the middle of another that passes through no rock. See [](#sight).
Melee: The {melee} stat. It is the number of dice that the unit rolls in an assault, on either side. See [](#assault).
Overwatch:
  text: An action that saves a unit's shot for the enemy's turn. See [](#overwatch).
  see_also: [Snap shot]
Price: The {price} number on a card, paid from your budget when you build a force. See [](#budget).
Promotion: An action that replaces a lost leader with an ordinary unit. See [](#promote).
Quality:
  text: Whether a force is elite, with {{ rules.action_dice.elite }} action dice, or average, with {{ rules.action_dice.average }}. See [](#quality).
  aliases: [Elite, Average]
Range: The {range} stat. It is the greatest distance, in squares, at which the unit can shoot. See [](#shoot).
Rock: A {rock} square that blocks movement and line of sight. See [](#rocks).
Round: A turn for each player. The game lasts at most {{ rules.round_limit }}. See [](#round-limit).
Ruin: A {ruin} square that gives cover to the unit in it. See [](#cover).
Snap shot: A free shot from overwatch, at an enemy that has just ended a move. See [](#snap-shot).
Strength: The {strength} stat. A unit with this much damage is destroyed. See [](#damage).
Success: An action die that shows {{ rules.success_on }} or more. See [](#action-roll).
Unit: A squad, machine or officer, with a card in front of its owner and a counter on the table. Leaders are units too.
