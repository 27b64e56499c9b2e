id: growing-one-blocker-shields-no-other
title: After Giant Growth on one blocker, the attacker puts all its damage on the other
why: >-
  Nothing is decided about damage until the damage step, so the attacking player can pass over the creature
  that grew.
rules: [510.1c]
editions: {from: 2026}
players:
  alice: {battlefield: [Durkwood Boars]}
  bob: {battlefield: [Wall of Wood, Grizzly Bears, Forest], hand: [Giant Growth]}
script:
  - attack: [Durkwood Boars]
  - block: {Wall of Wood: Durkwood Boars, Grizzly Bears: Durkwood Boars}
  - {cast: Giant Growth, targets: [Wall of Wood]}
  - advance: end_combat
    choices: [{assign: {Grizzly Bears: 4}, source: Durkwood Boars}]
expect:
  objects: {Wall of Wood: {damage: 0}, Grizzly Bears: {zone: graveyard}, Durkwood Boars: {zone: graveyard}}
