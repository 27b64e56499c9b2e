id: escape-spares-a-titan
title: A permanent that escaped is known as such by its abilities
why: Phlage is sacrificed when it is cast from hand, and stays when it escapes. Each time Bob is dealt 3.
rules: [702.138b]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Mountain, 3 Plains]
    hand: [{card: "Phlage, Titan of Fire's Fury", as: phlage}]
    graveyard: [5 Forest]
  bob: {}
script:
  - {cast: phlage, pay: [2 Mountain, Plains]}
  - {resolve: all, choices: [{targets: [bob]}]}
  - expect: {objects: {phlage: {zone: graveyard}}, players: {alice: {life: 23}, bob: {life: 17}}}
  - {cast: phlage, costs: [escape]}
  - {resolve: all, choices: [{targets: [bob]}]}
expect:
  objects: {phlage: {zone: battlefield}}
  players: {alice: {life: 26}, bob: {life: 14}}
