id: trampler-counts-damage-already-on-its-blocker
title: A trampler owes a shocked 2/4 blocker only 2 damage
why: Damage already marked on the blocker counts towards what is lethal.
rules: [702.19b]
editions: {from: 2003}
players:
  alice: {battlefield: [Colossal Dreadmaw, Mountain], hand: [Shock]}
  bob: {battlefield: [Giant Spider]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Giant Spider: Colossal Dreadmaw}
  - {cast: Shock, targets: [Giant Spider]}
  - advance: end_combat
    choices:
      - assign: {Giant Spider: 2, bob: 4}
        source: Colossal Dreadmaw
        refuse: [{Giant Spider: 1, bob: 5}]
expect:
  objects: {Giant Spider: {zone: graveyard}}
  players: {bob: {life: 16}}
