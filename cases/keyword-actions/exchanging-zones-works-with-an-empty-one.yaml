id: exchanging-zones-works-with-an-empty-one
title: Two zones are exchanged even if one of them is empty
why: >-
  Alice's graveyard is empty, so her whole library goes there and nothing comes back. The sorcery follows
  afterwards.
rules: [701.12d, 701.12f]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Swamp], hand: [Morality Shift], library: [Shock, Forest]}
  bob: {}
script:
  - cast: Morality Shift
  - resolve: all
expect:
  players: {alice: {library: 0, graveyard: [Shock, Forest, Morality Shift]}}
