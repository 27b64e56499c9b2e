id: loss-trigger-looks-back-at-a-departed-source
title: A borrowed permanent triggers on its owner's loss although it leaves the game with them
why: >-
  Abilities that trigger on a player losing go by the game as it was before. The enchantment is made up, as
  real ones only affect themselves.
rules: [603.10f]
editions: {from: 2026}
cards:
  - name: Last Rites Bell
    cost: "{1}"
    type: Enchantment
    text: "Whenever a player loses the game, you gain 3 life."
players:
  alice: {battlefield: [{card: Last Rites Bell, owner: bob}, Mountain], hand: [Shock]}
  bob: {life: 2}
  carol: {}
script:
  - {cast: Shock, targets: [bob]}
  - resolve: all
expect:
  objects: {Last Rites Bell: {zone: gone}}
  players: {alice: {life: 23}, bob: {lost: true, life: 0}}
