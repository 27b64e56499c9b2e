id: noncreature-put-in-attacking-does-not-attack
title: A token that enters attacking as a noncreature is not attacking
why: >-
  It enters, but only a creature can be an attacker. The enchantment is made up, as no real one does this to
  tokens alone.
rules: [506.3a]
editions: {from: 2014}
cards:
  - {name: Still Life, cost: "{1}", type: Enchantment, text: Tokens you control are enchantments.}
players:
  alice: {battlefield: [Falconer Adept, Still Life]}
  bob: {}
script:
  - attack: [Falconer Adept]
  - resolve: all
  - label: {bird: {name: Bird}}
  - expect: {objects: {bird: {zone: battlefield, types: [Enchantment], attacking: false}}}
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
