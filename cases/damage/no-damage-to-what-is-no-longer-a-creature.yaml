id: no-damage-to-what-is-no-longer-a-creature
title: Untargeted damage is not dealt to a source that has stopped being a creature
why: >-
  Only creatures, planeswalkers and battles can be dealt damage, so nothing is marked and lifelink gains
  nothing. The creature is made up.
rules: [120.1a]
editions: {from: 2019}
cards:
  - name: Penitent Monk
    cost: "{W}"
    type: Creature - Human Monk
    pt: 2/2
    text: |-
      Lifelink
      {T}: This creature deals 1 damage to itself.
players:
  alice: {battlefield: [Penitent Monk, Sigarda's Aid, 4 Island], hand: [One with the Stars]}
  bob: {}
script:
  - activate: Penitent Monk
  - {cast: One with the Stars, targets: [Penitent Monk]}
  - resolve: all
expect:
  objects: {Penitent Monk: {types: [Enchantment], damage: 0}}
  players: {alice: {life: 20}}
