id: enchant-player-cannot-target-a-permanent
title: An Aura that enchants a player targets a player and no permanent
why: The Curse cannot target the Bears. On Bob, it shrinks them.
rules: [702.5d]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Swamp], hand: [Curse of Death's Hold]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Curse of Death's Hold, targets: [Grizzly Bears], illegal: true}
  - {cast: Curse of Death's Hold, targets: [bob]}
  - resolve: all
expect:
  objects: {Curse of Death's Hold: {attached_to: bob}, Grizzly Bears: {pt: 1/1}}
