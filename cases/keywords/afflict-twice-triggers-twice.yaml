id: afflict-twice-triggers-twice
title: Two instances of afflict each trigger
why: Two Patrols each give Memnite afflict 3.
rules: [702.130b]
editions: {from: 2026}
players:
  alice: {battlefield: [Memnite, 2 Cyberman Patrol]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Memnite]
  - block: {Grizzly Bears: Memnite}
  - resolve: all
expect:
  players: {bob: {life: 14}}
