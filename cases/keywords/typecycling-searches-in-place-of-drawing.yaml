id: typecycling-searches-in-place-of-drawing
title: Plainscycling finds any card with that land type and draws nothing
why: Savannah is a Plains and can be found. The Forest cannot.
rules: [702.29e]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], hand: [Noble Templar], library: [Forest, Savannah, Plains]}
  bob: {}
script:
  - activate: Noble Templar
  - {resolve: all, choices: [{pick: [Savannah], refuse: [[Forest]]}]}
expect:
  players: {alice: {hand: [Savannah], graveyard: [Noble Templar]}}
