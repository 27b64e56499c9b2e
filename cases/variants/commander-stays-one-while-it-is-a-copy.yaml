id: commander-stays-one-while-it-is-a-copy
title: A commander that copies another creature is still a commander, and a Clone of it is not
why: >-
  The designation belongs to the card and is not copied. Bastion Protector's bonus shows which is which.
rules: [903.3, 903.3d]
examples: [903.3/1]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 40
    battlefield: [{card: Jasmine Boreal, commander: true}, Bastion Protector, Grizzly Bears, 6 Island, Forest]
    hand: [Cytoshape, Clone]
  bob:
    life: 40
script:
  - cast: Cytoshape
    targets: [Jasmine Boreal]
    pay: [2 Island, Forest]
  - resolve: all
    choices: [{pick: [Grizzly Bears]}]
  - cast: Clone
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Jasmine Boreal]}]
expect:
  objects: {Jasmine Boreal: {pt: 4/4}, Clone: {pt: 2/2}}
