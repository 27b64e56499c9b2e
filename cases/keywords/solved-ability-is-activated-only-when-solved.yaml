id: solved-ability-is-activated-only-when-solved
title: A Case's solved ability can be activated only once it is solved
why: Of two such Cases only the solved one can be used.
rules: [702.169d]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island, Sundial of the Infinite, {card: Case of the Filched Falcon, as: open}, {card: Case of the Filched Falcon, as: closed, designations: {solved: true}}]
  bob: {}
script:
  - {activate: open, targets: [Sundial of the Infinite], illegal: true}
  - {activate: closed, targets: [Sundial of the Infinite]}
  - resolve: all
expect:
  objects: {Sundial of the Infinite: {pt: 4/4}, closed: {zone: graveyard}}
