id: buyback-needs-the-spell-to-resolve
title: A spell with buyback that loses its target goes to the graveyard
why: It returns to hand only as it resolves, and it does not resolve.
rules: [702.27a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Mountain], hand: [Searing Touch]}
  bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - {cast: Searing Touch, costs: [buyback], targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Searing Touch: {zone: graveyard}, Grizzly Bears: {zone: hand}}
