id: deathtouch-trampler-owes-its-blocker-one-damage
title: A trampler with deathtouch gives a 6/4 blocker 1 damage and the player the rest
why: Any damage from such a source counts as lethal when assigning, but the blocker must get some.
rules: [702.2c, 702.19b]
editions: {from: 2014}
players:
  alice: {battlefield: [Colossal Dreadmaw, Swamp], hand: [Coat with Venom]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Craw Wurm: Colossal Dreadmaw}
  - {cast: Coat with Venom, targets: [Colossal Dreadmaw]}
  - advance: end_combat
    choices: [{assign: {Craw Wurm: 1, bob: 6}, source: Colossal Dreadmaw, refuse: [{bob: 7}]}]
expect:
  objects: {Craw Wurm: {zone: graveyard}, Colossal Dreadmaw: {pt: 7/8, damage: 6}}
  players: {bob: {life: 14}}
