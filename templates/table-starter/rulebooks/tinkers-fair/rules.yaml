format: 1
title: Tinkers’ Fair
subtitle: A deck-building game of pennies and wonders, for two to four players
layout: classic
color: "#1F5F5B"
scene: town
logo: mdi:hammer-wrench
cover: mdi:ferris-wheel

constants:
  hand: 5
  stall: 5

icons:
  penny: mdi:circle-multiple
  renown: mdi:star

fields:
  # The starting cards have no cost, which keeps them out of the wagon.
  cost: {type: int, min: 1, max: 8, optional: true, icon: penny, show: cost}

types:
  coin: {label: Coin, icon: penny, color: "#8F5F12", scene: hills}
  tool: {label: Tool, icon: "mdi:wrench", color: "#1F5F5B"}
  trick: {label: Trick, icon: "mdi:drama-masks", color: "#8C2F39", scene: forest}
  wonder: {label: Wonder, icon: renown, color: "#463A85", scene: mountains}

# Wording of this game's own, and what it means in built-in phrases.
phrases:
  "Refit <n>": You may trash a card from your hand. If you do, gain a card costing <n> or less.

# The game is played from this, and from the sentences on the cards. Each `rule` is a heading in the rulebook.
table:
  players: [2, 3, 4]
  zones:
    deck: {each: player, seen_by: nobody, refills_from: discard pile}
    hand: {each: player, seen_by: owner}
    play area: {each: player}
    discard pile: {each: player}
    wagon: {seen_by: nobody, starts_with: 'cards | selectattr("cost")'}
    stall: {holds: rules.stall, refills_from: wagon}
    trash: {}
  counters:
    penny: {each: player, resets: turn}
    renown: {each: player}
  setup:
    - rule: setting-up
      once: Shuffle the wagon.
      do: Shuffle your deck, then draw {{ rules.hand }} cards.
  turn:
    - rule: your-turn
      actions:
        play: {from: hand, to: play area, plays: true, rule: playing}
        buy: {from: stall, to: discard pile, pay: {penny: card.cost}, rule: buying}
    - rule: slow-trade
      do: If you have bought no cards this turn, trash a card from the stall.
    - rule: clean-up
      do: Discard your play area. Discard your hand. Draw {{ rules.hand }} cards.
  end:
    rule: winning
    when: The wagon is empty.
    most: [renown]
