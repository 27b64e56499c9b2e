id: waterbending-with-mana-alone-triggers
title: A player waterbends even by paying the whole cost with mana
why: >-
  Nothing but lands is tapped, and the ability triggers all the same.
rules: [701.67c]
editions: {from: 2026}
cards:
  - {name: Tide Bowl, cost: "{2}", type: Enchantment, text: "Whenever you waterbend, you gain 2 life."}
players:
  alice: {battlefield: [Tide Bowl, Flexible Waterbender, 3 Island]}
  bob: {}
script:
  - {activate: Flexible Waterbender, pay: [3 Island]}
  - resolve: all
expect:
  players: {alice: {life: 22}}
