id: aftermath-is-cast-from-the-graveyard-only
title: An aftermath half is cast from the graveyard alone, and is then exiled
why: Ribbons cannot be cast from the hand, nor Cut from the graveyard.
rules: [702.127a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain, 4 Swamp], hand: [Cut // Ribbons]}
  bob: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {cast: Ribbons, x: 2, illegal: true}
  - {cast: Cut, targets: [Hill Giant], pay: [2 Mountain]}
  - resolve: all
  - {cast: Cut, targets: [Grizzly Bears], illegal: true}
  - {cast: Ribbons, x: 2, pay: [4 Swamp]}
  - resolve: all
expect:
  objects: {Cut // Ribbons: {zone: exile}, Hill Giant: {zone: graveyard}}
  players: {bob: {life: 18}}
