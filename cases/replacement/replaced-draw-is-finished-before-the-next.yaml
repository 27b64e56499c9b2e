id: replaced-draw-is-finished-before-the-next
title: When the first of two draws becomes milling two cards, the second draw finds the third card
why: >-
  All that the replacement asks for is done before the drawing goes on. The enchantment is made up, to stand
  in for dredge.
rules: [614.11a, 121.6b]
editions: {from: 2014}
cards:
  - name: Words of Silt
    cost: "{1}"
    type: Enchantment
    text: "{1}: The next time you would draw a card this turn, mill two cards instead."
players:
  alice: {battlefield: [Words of Silt, 4 Island], hand: [Divination], library: [Forest, Swamp, Shock, Plains]}
  bob: {}
script:
  - activate: Words of Silt
  - resolve: top
  - cast: Divination
  - resolve: top
expect:
  players: {alice: {hand: [Shock], library: [Plains]}}
