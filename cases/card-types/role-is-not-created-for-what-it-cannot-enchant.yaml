id: role-is-not-created-for-what-it-cannot-enchant
title: No Role is created for a creature that cannot be enchanted
why: >-
  An Aura token that could not be attached is not created, so nothing enters and nothing dies to drain the
  opponent.
rules: [303.4i]
editions: {from: 2026}
cards:
  - name: Plain Hermit
    cost: '{1}'
    type: Creature - Human
    pt: 1/1
    text: Protection from enchantments
players:
  alice:
    battlefield: [Plain Hermit, 4 Swamp]
    hand: [Eriette's Whisper]
  bob: {}
script:
  - cast: Eriette's Whisper
    targets: [bob, Plain Hermit]
  - resolve: all
expect:
  count: [{token: true, is: 0}]
  objects: {Eriette's Whisper: {zone: graveyard}}
  players: {bob: {life: 20}}
