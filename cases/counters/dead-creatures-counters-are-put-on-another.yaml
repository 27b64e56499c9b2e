id: dead-creatures-counters-are-put-on-another
title: Star Pupil's trigger gives another creature counters like all those it died with
why: The old counters are gone, so nothing is moved. The target gets new ones of the same kinds and numbers.
rules: [122.8]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Star Pupil, counters: {+1/+1: 2, charge: 1}}, Grizzly Bears, Hill Giant]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Shock
    targets: [Star Pupil]
  - resolve: all
    choices: [{targets: [Grizzly Bears]}]
expect:
  objects:
    Star Pupil: {zone: graveyard}
    Grizzly Bears: {counters: {+1/+1: 2, charge: 1}}
    Hill Giant: {counters: {}}
