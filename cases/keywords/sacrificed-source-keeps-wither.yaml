id: sacrificed-source-keeps-wither
title: Mogg Fanatic sacrificed with Blight Sickle on it deals its damage as a -1/-1 counter
why: The source has left, so whether it has wither is taken from how it last was.
rules: [702.80b]
editions: {from: 2014}
players:
  alice: {battlefield: [Mogg Fanatic, {card: Blight Sickle, attached_to: Mogg Fanatic}]}
  bob: {battlefield: [Hill Giant]}
script:
  - {activate: Mogg Fanatic, targets: [Hill Giant]}
  - resolve: top
expect:
  objects: {Mogg Fanatic: {zone: graveyard}, Hill Giant: {counters: {-1/-1: 1}, damage: 0}}
