id: protection-from-a-card-type-covers-those-permanents
title: Tel-Jilad Chosen cannot be blocked by an artifact creature or equipped
why: The quality need not be a colour. Here every artifact has it.
rules: [702.16a, 702.16b, 702.16f]
editions: {from: 2014}
players:
  alice: {battlefield: [Tel-Jilad Chosen, Grizzly Bears, Bonesplitter, Plains]}
  bob: {battlefield: [Ornithopter, Hill Giant]}
script:
  - activate: Bonesplitter
    targets: [Tel-Jilad Chosen]
    illegal: true
  - activate: Bonesplitter
    targets: [Grizzly Bears]
  - resolve: all
  - attack: [Tel-Jilad Chosen]
  - block: {Hill Giant: Tel-Jilad Chosen}
    refuse: [{Ornithopter: Tel-Jilad Chosen}]
expect:
  objects: {Tel-Jilad Chosen: {pt: 2/1}, Hill Giant: {blocking: true}, Ornithopter: {blocking: false}}
