id: sorcery-speed-ability-follows-sorcery-timing
title: Equip cannot be activated in combat or with a spell on the stack
why: The ability needs its controller's main phase and an empty stack, though no sorcery is involved.
rules: [602.5d]
editions: {from: 2014}
start: {step: begin_combat}
players:
  alice: {battlefield: [Bonesplitter, Grizzly Bears, Plains], hand: [Ornithopter]}
  bob: {}
script:
  - activate: Bonesplitter
    targets: [Grizzly Bears]
    illegal: true
  - advance: main2
  - cast: Ornithopter
  - activate: Bonesplitter
    targets: [Grizzly Bears]
    illegal: true
  - resolve: all
  - activate: Bonesplitter
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/2}}
