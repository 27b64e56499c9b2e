id: attacker-counts-after-it-stops-being-a-creature
title: Search Party Captain is cheaper for an attacker that has since become a land
why: >-
  The spell looks back at what attacked, which was a creature then. Three Plains are enough.
rules: [608.2i]
examples: [608.2i/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, 3 Forest, 3 Plains]
    hand: [Song of the Dryads, Search Party Captain]
  bob: {}
script:
  - attack: [Grizzly Bears]
  - advance: main2
  - cast: Song of the Dryads
    targets: [Grizzly Bears]
    pay: [3 Forest]
  - resolve: all
  - cast: Search Party Captain
    pay: [3 Plains]
  - resolve: all
expect:
  objects: {Search Party Captain: {zone: battlefield}}
  players: {bob: {life: 18}}
