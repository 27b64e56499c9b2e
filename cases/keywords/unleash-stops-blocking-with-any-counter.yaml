id: unleash-stops-blocking-with-any-counter
title: A creature with unleash cannot block while it has a +1/+1 counter
why: It is no matter where the counter came from. The one without a counter can block.
rules: [702.98a]
editions: {from: 2026}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [{card: Rakdos Cackler, counters: {+1/+1: 1}}, Dead Reveler]}
script:
  - attack: [Hill Giant]
  - {block: {Dead Reveler: Hill Giant}, refuse: [{Rakdos Cackler: Hill Giant}]}
expect:
  objects: {Dead Reveler: {blocking: true}}
