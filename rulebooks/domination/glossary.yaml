Ability:
  text: Something that a card can do, printed in its central box. It is passive ([](#passive)) or paid for ([](#abilities)).
  see_also: [Window]
Activation: One combatant's part in a [[round]], in which it attacks once. See [](#activation).
Active player: The player whose turn it is. See [](#phases).
Agility: The {agility} stat, AGI. The higher it is, the earlier a combatant comes in the [[order of battle]].
Ally: Another combatant on the same side of a [[battle]].
Armor: The {armor} stat, ARM. It is taken off the Strength of each attack on the combatant. See [](#damage).
Attacker: The player who started a [[battle]], or a combatant on that side. See [](#attackers).
Base:
  text: The {base} card that you must protect. It can be attacked only by a player who holds every [[Location]]. See [](#siege).
  see_also: [Base points, Bastion]
Base points: What a [[Base]] can lose before it falls. It usually starts with {{ rules.base_points }}. See [](#base-points).
Battle: A fight for a [[Location]] or [[Base]], with up to {{ rules.max_attackers }} combatants a side. See [](#declare).
Combat Strength:
  text: The {strength} stat, STR. It is the [[damage]] that an attack deals before [[Armor]].
  aliases: [Strength]
Combatant: A [[Unit]] in play, or a [[Hero]] in play that is not a [[leader]].
Cost: The Manpower, Mana and Material that it takes to play a card, shown at the top of its left bar. See [](#paying).
Counter: A marker for [[damage]], [[Base points]] or the resources in your [[stock]]. If they run out, use anything to hand.
Damage: Harm to a combatant, marked with {damage} counters that stay until healed. See [](#damage).
Deck: The {{ rules.deck_size }} cards that you shuffle and draw from. See [](#deck-size).
Defeated: Discarded, because its [[damage]] has reached its [[Health]]. See [](#defeat).
Defender: The player whose Location or Base is attacked, or a combatant on that side. See [](#defenders).
Domination: The only way to win. Hold every [[Location]] and destroy the enemy [[Base]]. See [](#domination).
Equipment:
  text: A {equipment} card that is attached to a [[combatant]] and discarded with it. See [](#equipment).
  see_also: [Gives, Restricted]
Event: A free {event} card that is played at the moment that it names, and then discarded. See [](#events).
Health: The {health} stat, HP. A combatant with this much [[damage]] is [[defeated]].
Hero: A [[unique]] {hero} card that is played as a [[combatant]] or as a [[leader]].
Hold: To have a [[Location]] on your side of the table, whoever brought it. See [](#capture).
Leader: A [[Hero]] that is attached to a [[Unit]], and does not fight in person. See [](#leaders).
Leadership: The {leadership} stat, LEAD. A [[leader]] adds it to one stat of its Unit. See [](#leadership).
Location:
  text: One of the {{ all_locations() }} {location} cards that the players fight over. See [](#ground).
  see_also: [Bonus, Negation]
Mana:
  text: The {mana} resource. It pays the Magical part of a [[cost]], the middle figure.
  aliases: [Magical]
Manpower: The {manpower} resource. It pays the left-hand figure of a [[cost]].
Material: The {material} resource. It pays the right-hand figure of a [[cost]].
Order of battle: The order in which combatants act, fixed as a battle starts. See [](#order).
Resource: A {resource} card that adds to your [[stock]] every turn. See [](#income).
Round: One [[activation]] for every combatant in a battle. See [](#rounds).
Stock: The [[Manpower]], [[Mana]] and [[Material]] that you have collected and not yet spent.
Tag: A word such as Highland or Beast on a Hero or Unit, to which a [[Location]] may refer. See [](#tags).
Tap: To turn a combatant sideways, to show that it has acted. It untaps as its next [[activation]] starts.
Terrain: A Location's kind of ground, such as Marsh, to which [[Ambush]] refers.
Unique: Limited to {{ rules.unique_copies }} copy in a deck. See [](#uniques).
Unit: A {unit} card that fights, and may have a [[leader]] and [[Equipment]].
Window: A chance for each player in turn to play Events and use abilities. See [](#windows).
Withdraw: To give up an attack at the end of a [[round]]. See [](#withdrawal) and [](#full-rounds).
