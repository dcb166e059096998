Activate:
  text: >-
    To turn a card face up. From then on it is active, and its words apply. See [](#activate).
  see_also: [Deactivate, Attack]

Active Effect:
  text: >-
    What a [[Special Operation]] keeps on doing until it leaves your board. See [](#active).
  see_also: [Instant Effect, Permanent Effect]

Armory Station:
  text: >-
    A base that outranks every [[Soldier]] and counts {{ rules.top_power }} in a sum. It stays with you, scores nothing
    and gives [[Station Power]]. See [](#armory).
  aliases: [Armory]
  see_also: [Station Power, Foothold]

Attack:
  text: >-
    One flip of a card by every player, and the comparison that follows. See [](#ranking).
  see_also: [Battle-Operation, Soldier Power]

Barracks:
  text: >-
    Your pile of captured [[Soldier|Soldiers]], and so your score. See [](#victory).
  see_also: [Raid]

Battle-Operation:
  text: >-
    The fight that breaks a tie, with {{ rules.warzone }} cards a side added together. Battle-Op for short. See
    [](#battle-op).
  aliases: [Battle-Op]
  see_also: [Attack, Pot]

Boost:
  text: >-
    Ruth Calloway calls it Fire Mission.
  see_also: [Suppress]

Command:
  text: >-
    The game's word for a card of any kind.
  see_also: [Soldier Command]

Control:
  text: >-
    You control the [[Activate|active]] cards on your own board.
  see_also: [Enemy]

Copy:
  text: >-
    It lasts until clean-up. A [[Soldier]] with this ability shows its cost. See [](#copy).
  see_also: [Soldier Power]

D6:
  text: >-
    An ordinary die, with {{ rules.die_sides | word }} sides.
  see_also: [Roll Effect]

Deactivate:
  text: >-
    To turn a card face down. A card that lies face down does nothing. See [](#blind).
  see_also: [Activate, Inspect]

Demand:
  text: >-
    A [[Roll Effect]] that works {{ roll_chance("demand") | percent }} of the time. See [](#demand).
  see_also: [Supply, Resource Effect]

Deploy:
  text: >-
    To bring a card into play that is not dealt to the [[Warzone]]: that is, a [[Special Operation]]. See [](#deploy).
  see_also: [Special Operations Deck, Station Power]

Dismissed:
  text: >-
    Set aside without doing anything. Its cost is not returned. See [](#dismissed).
  see_also: [Target, Jamming]

Enemy:
  text: >-
    Any other player, or a card on another player's board.
  aliases: [Opponent]
  see_also: [Control]

Inspect:
  text: >-
    A [[Soldier]] with this ability shows its cost. See [](#inspect).
  see_also: [Rush, Scout, Recon, Overwatch]

Instant Effect:
  text: >-
    What a card does once, at the moment when it is turned up. See [](#instant).
  see_also: [Active Effect, Permanent Effect]

Lead:
  text: >-
    The player with the lead marker, who goes first whenever order matters. See [](#lead).
  see_also: [Window]

Lieutenant:
  text: >-
    The highest [[Ranked Soldier]], with {{ rules.tiers.lieutenant | plural("chevron") }}. Only an [[Armory]] beats it.
  see_also: [Major, Specialist]

Major:
  text: >-
    The middle [[Ranked Soldier]], with {{ rules.tiers.major | plural("chevron") }}.
  see_also: [Lieutenant, Specialist]

Martyrdom:
  text: >-
    A [[Roll Effect]] that works {{ roll_chance("martyrdom") | percent }} of the time. See [](#martyrdom).
  see_also: [Redeploy]

No Effect:
  text: >-
    See [](#card-text).

Permanent Effect:
  text: >-
    What a [[Special Operation]] does for the rest of the game, with no way to stop it. See [](#permanent).
  see_also: [Active Effect, Instant Effect]

PMC General:
  text: >-
    The head of your private military company, whose abilities need both [[Station Power]] and [[Resources]]. See
    [](#general).
  aliases: [General]
  see_also: [Boost, Recon, Relieve, Suppress]

Pot:
  text: >-
    [[Soldier|Soldiers]] that wait in the middle of the table for the winner of a [[Battle-Op]]. See [](#tied-again).
  see_also: [Battle-Operation]

Ranked Soldier Command:
  text: >-
    A [[Specialist]], [[Major]] or [[Lieutenant]]. It beats any numbered [[Soldier]], counts {{ rules.top_power }} in a
    sum and adds {{ rules.added_resources }}% [[Resources]]. See [](#ranked).
  aliases: [Ranked Soldier]
  see_also: [Soldier Command]

Recon:
  text: >-
    Idris Vane calls it Open Skies.
  see_also: [Inspect]

Redeploy:
  text: >-
    A [[Soldier]] with this ability shows its cost, and is replaced by your top card. See [](#redeploy).
  see_also: [Martyrdom, Relieve]

Relieve:
  text: >-
    Ruth Calloway calls it Fresh Troops.
  see_also: [Redeploy]

Resource Effect:
  text: >-
    Anything that raises or lowers a player's [[Resources]]. See [](#resources).
  see_also: [Supply, Demand, Airdrop, Embargo, Pipeline]

Resources:
  text: >-
    What you save up to pay for abilities and [[Special Operation|Special Operations]], from
    {{ rules.least_resources }}% to {{ rules.most_resources }}%. See [](#resources).
  see_also: [Resource Effect]

Roll Effect:
  text: >-
    A keyword marked {roll}, which works only if a [[D6]] shows one of its faces. See [](#roll).
  see_also: [Demand, Martyrdom, Rush, Scout, Supply]

Rush:
  text: >-
    A [[Roll Effect]] that works {{ roll_chance("rush") | percent }} of the time. See [](#inspect).
  see_also: [Scout, Inspect]

Scout:
  text: >-
    A [[Roll Effect]] that works {{ roll_chance("scout") | percent }} of the time. See [](#inspect).
  see_also: [Rush, Inspect]

Soldier Command:
  text: >-
    A card that fights and can be captured; Soldier for short. Unless it has a rank, it is numbered, with [[Power]]
    {{ rules.least_power }} to {{ rules.most_power }}. See [](#soldiers).
  aliases: [Soldier]
  see_also: [Ranked Soldier Command]

Soldier Command Deck:
  text: >-
    Your {{ rules.command_deck }} [[Soldier|Soldiers]] and [[Armory|Armories]], shuffled together. “Your deck” always
    means this one. See [](#muster).
  see_also: [Special Operations Deck]

Soldier Power:
  text: >-
    A card's fighting strength, printed in its corner. See [](#ranking).
  aliases: [Power]
  see_also: [Attack, Station Power]

Special Operation:
  text: >-
    One of your [[General]]'s plans: a card that you [[deploy]] for its effect. See [](#deploy).
  see_also: [Instant Effect, Active Effect, Permanent Effect]

Special Operations Deck:
  text: >-
    The {{ rules.operations_deck }} [[Special Operation|Special Operations]] that come with your [[General]], shuffled
    and face down. See [](#own-operations).
  see_also: [Deploy]

Specialist:
  text: >-
    The lowest [[Ranked Soldier]], with {{ rules.tiers.specialist | plural("chevron") }}.
  see_also: [Lieutenant, Major]

Station Power:
  text: >-
    The {station} level that your [[Armory|Armories]] and any other [[Foothold]] give you. You need it to [[deploy]] and
    to use your [[General]], but never spend it. See [](#station-power).
  aliases: [Base Power]
  see_also: [Armory Station, Foothold]

Supply:
  text: >-
    A [[Roll Effect]] that works {{ roll_chance("supply") | percent }} of the time. See [](#supply).
  see_also: [Demand, Resource Effect]

Suppress:
  text: >-
    Idris Vane calls it Pinned Down.
  see_also: [Boost]

Target:
  text: >-
    The one card or player that you choose for an effect. See [](#target).
  see_also: [Dismissed]

Warzone:
  text: >-
    The {{ rules.warzone }} spaces at the front of your board, where your cards are dealt and fight. See [](#recruit).
  see_also: [Attack, Barracks]

Window:
  text: >-
    A pause before a flip or after a reveal, when players may use abilities and [[deploy]]. See [](#windows).
  see_also: [Lead]
