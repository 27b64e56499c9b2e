id: aura-that-is-not-cast-chooses-its-host
title: An Aura returned by Replenish is put on a creature with shroud
why: >-
  An Aura that enters without being cast does not target. Its controller chooses something that it can
  enchant.
rules: [303.4f]
editions: {from: 2014}
players:
  alice: {battlefield: [4 Plains, Hill Giant], hand: [Replenish], graveyard: [Pacifism]}
  bob: {battlefield: [Elvish Lookout]}
script:
  - cast: Replenish
  - resolve: top
    choices: [{pick: [Elvish Lookout]}]
expect:
  objects: {Pacifism: {zone: battlefield, attached_to: Elvish Lookout}}
