id: killing-vanguard-after-it-blocks-does-not-save-the-attacker
title: Terror on a blocking Defiant Vanguard lets 12 damage through, but the Dreadnought still dies
why: >-
  The block has already set off the Vanguard's ability, which does not need its source. Still, Terror lets
  all of the trampler's damage reach the player.
rules: [603.7, 511.2, 702.19d]
claims: [combat.vanguard-killed]
editions: {from: 2000}
players:
  alice: {battlefield: [Phyrexian Dreadnought, 2 Swamp], hand: [Terror]}
  bob: {battlefield: [Defiant Vanguard]}
script:
  - attack: [Phyrexian Dreadnought]
  - block: {Defiant Vanguard: Phyrexian Dreadnought}
  - {cast: Terror, targets: [Defiant Vanguard]}
  - advance: end_combat
    choices: [{assign: {bob: 12}, source: Phyrexian Dreadnought, optional: true}]
  - expect:
      players: {bob: {life: 8}}
      objects: {Defiant Vanguard: {zone: graveyard}, Phyrexian Dreadnought: {zone: battlefield}}
  - resolve: all
expect:
  objects: {Phyrexian Dreadnought: {zone: graveyard}}
