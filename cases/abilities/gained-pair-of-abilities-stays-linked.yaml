id: gained-pair-of-abilities-stays-linked
title: Necrotic Ooze can bring back only what it exiled with the same card's other ability
why: >-
  The two abilities that came together are linked to each other, and not to Withered Wretch's.
rules: [607.5]
examples: [607.5/1]
editions: {from: 2026}
cards:
  - name: Crypt Warden
    cost: '{1}{B}'
    type: Creature - Zombie
    pt: 1/1
    text: "{B}: Exile target creature.\n{B}: Return all cards exiled with this creature to the battlefield under their owners' control."
players:
  alice:
    battlefield: [Necrotic Ooze, 3 Swamp]
    graveyard: [Withered Wretch, Crypt Warden]
  bob:
    battlefield: [Hill Giant]
    graveyard: [Craw Wurm]
script:
  - activate: Necrotic Ooze
    ability: 1
    targets: [Craw Wurm]
  - resolve: all
  - activate: Necrotic Ooze
    ability: 2
    targets: [Hill Giant]
  - resolve: all
  - expect: {objects: {Hill Giant: {zone: exile}}}
  - activate: Necrotic Ooze
    ability: 3
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield}, Craw Wurm: {zone: exile}}
