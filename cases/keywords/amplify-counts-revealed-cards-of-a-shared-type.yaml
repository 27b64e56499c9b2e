id: amplify-counts-revealed-cards-of-a-shared-type
title: Amplify gives counters for each revealed card that shares a creature type
why: >-
  Two Dragons are revealed for three counters each, and they stay in hand. The Bears share no type with the
  Dragon.
rules: [702.38a]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Mountain], hand: [Kilnmouth Dragon, 2 Shivan Dragon, Grizzly Bears]}
  bob: {}
script:
  - cast: Kilnmouth Dragon
  - resolve: all
    choices:
      - {may: true, optional: true}
      - {pick: [2 Shivan Dragon], refuse: [[Shivan Dragon, Grizzly Bears]]}
expect:
  objects: {Kilnmouth Dragon: {counters: {+1/+1: 6}, pt: 11/11}}
  players: {alice: {hand: 3}}
