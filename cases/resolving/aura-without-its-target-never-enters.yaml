id: aura-without-its-target-never-enters
title: Rancor whose target dies in response goes to the graveyard for good
why: It goes there from the stack, so its ability for leaving the battlefield does not trigger.
rules: [608.3b]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Forest], hand: [Rancor]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Rancor
    targets: [Grizzly Bears]
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Rancor: {zone: graveyard}, Grizzly Bears: {zone: graveyard}, Hill Giant: {pt: 3/3}}
