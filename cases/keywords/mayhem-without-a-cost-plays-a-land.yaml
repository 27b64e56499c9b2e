id: mayhem-without-a-cost-plays-a-land
title: A land with mayhem can be played from the graveyard in the turn in which it was discarded
why: The one that was there from the start cannot.
rules: [702.187c]
editions: {from: 2026}
cards:
  - {name: Back Alley, type: Land, text: Mayhem}
players:
  alice:
    battlefield: [Wild Mongrel]
    hand: [{card: Back Alley, as: fresh}]
    graveyard: [{card: Back Alley, as: old}]
  bob: {}
script:
  - activate: Wild Mongrel
  - {resolve: all, choices: [{color: red}]}
  - {play: old, illegal: true}
  - play: fresh
expect:
  objects: {fresh: {zone: battlefield}}
