id: cascade-on-a-condition-works-on-the-stack
title: A spell that has cascade on a condition cascades when it holds
why: Four card types are in Alice's graveyard, so the Marauder finds the cheaper Elves.
rules: [702.85a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Bloodbraid Marauder]
    graveyard: [Ornithopter, Shock, Forest]
    library: [Llanowar Elves, Plains]
  bob: {}
script:
  - cast: Bloodbraid Marauder
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Llanowar Elves: {zone: battlefield}}
