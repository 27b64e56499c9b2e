id: devour-artifact-takes-only-artifacts
title: A variant of devour takes permanents of the kind that it names
why: Caprichrome can devour the Equipment, and not the Bears.
rules: [702.82c]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Bonesplitter, 4 Plains], hand: [Caprichrome]}
  bob: {}
script:
  - cast: Caprichrome
  - {resolve: all, choices: [{may: true, optional: true}, {pick: [Bonesplitter], refuse: [[Grizzly Bears]]}]}
expect:
  objects: {Caprichrome: {counters: {+1/+1: 1}}, Bonesplitter: {zone: graveyard}}
