id: permanent-spell-that-cannot-enter-goes-to-the-graveyard
title: A creature spell that resolves while creatures cannot enter goes to the graveyard
why: >-
  It never enters, so its ability does not trigger. The enchantment is made up, as real ones only stop cards
  from other zones, and lands.
rules: [608.3e]
examples: [608.3e/1]
editions: {from: 2014}
cards:
  - name: Sealed Gate
    cost: "{1}"
    type: Enchantment
    abilities: [{kind: rule, rule: cant_enter, what: {kind: filter, all: [Creature]}}]
players:
  alice: {battlefield: [2 Forest], hand: [Elvish Visionary]}
  bob: {battlefield: [Sealed Gate]}
script:
  - cast: Elvish Visionary
  - resolve: all
expect:
  objects: {Elvish Visionary: {zone: graveyard}}
  players: {alice: {hand: 0}}
