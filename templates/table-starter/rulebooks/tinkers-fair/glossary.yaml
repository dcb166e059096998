Gain: To gain a card, move it from the stall to your discard pile. Buying a card is one way to gain it.
Penny: The {penny} money that cards give you. It lasts until you clean up. See [](#buying).
Refit: You may trash a card from your hand. If you do, gain a card that costs no more than the number given.
Renown: The {renown} fame that wins the game. See [](#winning).
Stall: The row of {{ rules.stall }} cards that are for sale. See [](#buying).
Trash: To put a card out of the game. It is worth nothing to anybody there.
Wagon: The face-down stack that fills the stall. When it runs out, the fair is over. See [](#winning).
