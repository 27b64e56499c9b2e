id: flashback-spell-without-a-target-is-exiled
title: A flashback spell that loses its target is exiled
why: It leaves the stack without resolving, and still goes to exile.
rules: [702.34a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Mountain], graveyard: [Firebolt]}
  bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - {cast: Firebolt, costs: [flashback], targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Firebolt: {zone: exile}, Grizzly Bears: {zone: hand}}
