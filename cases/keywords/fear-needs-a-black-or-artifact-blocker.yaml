id: fear-needs-a-black-or-artifact-blocker
title: Severed Legion can be blocked by black or artifact creatures only
why: Being black is enough for a blocker, and so is being an artifact.
rules: [702.36b]
editions: {from: 2003}
players:
  alice: {battlefield: [Severed Legion]}
  bob: {battlefield: [Grizzly Bears, Drudge Skeletons, Ornithopter]}
script:
  - attack: [Severed Legion]
  - block: {Drudge Skeletons: Severed Legion, Ornithopter: Severed Legion}
    refuse: [{Grizzly Bears: Severed Legion}]
expect:
  objects:
    Drudge Skeletons: {blocking: true}
    Ornithopter: {blocking: true}
    Grizzly Bears: {blocking: false}
