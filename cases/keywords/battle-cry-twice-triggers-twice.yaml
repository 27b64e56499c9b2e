id: battle-cry-twice-triggers-twice
title: Two instances of battle cry give the other attackers +2/+0
why: Each land gives the Pyrosurfer one more battle cry, and each of them triggers.
rules: [702.91b]
editions: {from: 2026}
players:
  alice: {battlefield: [Reckless Pyrosurfer, Grizzly Bears, Exploration], hand: [Mountain, Forest]}
  bob: {}
script:
  - play: Mountain
  - resolve: all
  - play: Forest
  - resolve: all
  - attack: [Reckless Pyrosurfer, Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/2}, Reckless Pyrosurfer: {pt: 2/2}}
