id: modular-reads-the-counters-last-known
title: Arcbound Worker that dies with three counters gives three to an artifact creature
why: The counters are gone with the zone change, so their number is taken from how the creature last was.
rules: [608.2h, 603.10a]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Arcbound Worker, counters: {+1/+1: 3}}, Ornithopter]}
  bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Arcbound Worker]}
  - resolve: all
    choices: [{targets: [Ornithopter], optional: true}, {may: true}]
expect:
  objects: {Arcbound Worker: {zone: graveyard}, Ornithopter: {counters: {+1/+1: 3}}}
