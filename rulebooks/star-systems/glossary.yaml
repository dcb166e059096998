Active player: The player whose turn it is. See [](#turn-order).
Attacker: A ship of the active player's that has just engaged or joined. Its arrival lets the other player [[intercept]]. See [](#join).
Bombard:
  text: To deal a ship's [[Power]] to the enemy planet in its engagement, in your own turn, after the ships have fired. See [](#planetary).
  aliases: [Planetary bombardment]
Capital: "{capital} The class of the largest ships, and the only one that can be engaged directly. See [](#capitals)."
Component: A card that is attached to a ship, within its [[Slots]], and is lost with it. See [](#slots).
Core: "{core} The middle orbit. A system has {{ rules.planets.core }} Core planets, which are safe until a [[Frontier]] planet is neutralised. See [](#gates)."
Cost: What a card takes to [[produce]]. Each of its terms is paid by a different planet. See [](#paying).
Cruiser: "{cruiser} The middle class of ship. It can engage, but cannot be engaged directly. See [](#classes)."
Cycle:
  text: "{cycle} The state of the galactic economy, from {{ rules.cycle_low }} to {{ rules.cycle_high }}. No planet can pay more than this. See [](#cycle)."
  aliases: [Economic cycle]
  see_also: [Ebb, Stall, Surge]
Defense: "{defense} The damage that a planet can take before it is [[neutralised]]."
Destroyed: Sent to the discard pile for having no [[Hull]] left. See [](#destroyed).
Discard pile: Your face-up pile of destroyed and discarded cards. Nothing returns from it.
Disengage: To tap an engaged ship, in your own Engagement phase, and take it out of its battle. See [](#disengage).
Disengaged:
  text: Said of a ship that is in no [[engagement]]. Only such a ship can engage, join or intercept.
  see_also: [Engaged]
Drifter: The faction of salvagers, hermits and others who will fly for anyone.
Engage: To tap a ship and send it against an enemy planet or [[Capital]] ship. See [](#engage).
Engaged:
  text: Said of a ship that shares an [[engagement]] with an enemy planet or enemy ships. It stays so, turn after turn, until it leaves or the engagement ends.
  see_also: [Disengaged]
Engagement: One battle, made of ships and at most one planet, with something from each player in it. See [](#engage).
Extra:
  text: An effect that you may pay for once in each of your Production phases. See [](#extras).
  see_also: [Decree, Overcharge, Refit]
Facility: A card that is attached to a planet. A planet has room for {{ rules.facilities_per_planet }}. See [](#one-facility).
Fighter: "{fighter} The class of squadrons. A Fighter cannot engage or join unaided, and loses at most {{ rules.fighter_loss }} Hull to a shot. See [](#fighters) and [](#squadrons)."
Frontier: "{frontier} The outer orbit. A system has {{ rules.planets.frontier }} Frontier planets, which are open to attack from the start."
Hold fire: To take no shots at ships, usually so as to [[bombard]]. See [](#hold-fire).
Homeworld: "{homeworld} The innermost planet. If yours is [[neutralised]], you lose. See [](#victory)."
Hull: "{hull} The damage that a ship can take behind its [[Shield]]. It does not refill."
Industry: "{industry} The most that a planet can pay, if the [[cycle]] allows. See [](#cycle-cap)."
Intercept: To tap a disengaged ship in your opponent's turn, and put it into an engagement that an [[attacker]] has just made or entered. See [](#intercept).
Join: To tap a ship in your own turn and add it to an engagement that already exists. See [](#join).
Meridian: The imperial faction. It pushes the cycle up, and spends the surplus on [[extra|extras]].
Neutralised: Said of a planet with no [[Defense]] left. It works as before, but opens the way inwards. See [](#neutralised).
Orbit: A planet's place in its system, which is [[Frontier]], [[Core]] or [[Homeworld]].
Power: "{power} The damage that a ship deals with each [[shot]], or when it bombards."
Produce: To pay for a card in your hand and put it into play. See [](#producing).
Rate of Fire: "{rate_of_fire} The number of shots that a ship has in each Bombardment phase. It does not count against planets."
Round: One turn for each player. The cycle moves when it ends. See [](#cycle-timing).
Shield: "{shield} The damage that a ship shrugs off in each turn before its [[Hull]] suffers. See [](#damage)."
Shot: One use of a ship's [[Power]] against one enemy ship. See [](#shots).
Size: The number of [[Slots]] that a Component fills.
Slots: "{slots} The room that a ship has for Components. See [](#slots)."
Tap: To turn a card sideways, to show that it has been used. It untaps at the start of its owner's turn. See [](#untap).
Thrum: The swarm faction. It holds the cycle down, and demands [[toll|tolls]] that are hard to pay.
Toll:
  text: A price that a card makes your opponent pay, or suffer for not paying. See [](#tolls).
  see_also: [Extort, Ravage]
