id: convoke-taps-a-creature-that-has-just-arrived
title: A creature that was cast this turn can convoke, and a tapped one cannot
why: Convoke takes any untapped creature. It is no use of the tap symbol, so the creature need not wait a turn.
rules: [702.51a, "302.6"]
editions: {from: 2014}
players:
  alice:
    battlefield: [3 Mountain, {card: Grizzly Bears, tapped: true}]
    hand: [Ornithopter, Stoke the Flames]
  bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - {cast: Stoke the Flames, targets: [bob], costs: [convoke], pay: [3 Mountain, Grizzly Bears], illegal: true}
  - {cast: Stoke the Flames, targets: [bob], costs: [convoke], pay: [3 Mountain, Ornithopter]}
expect:
  stack: [Stoke the Flames]
  objects: {Ornithopter: {tapped: true}}
