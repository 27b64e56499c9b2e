id: adventure-copy-is-the-adventure
title: A copy of an Adventure spell is that Adventure, and leaves nothing in exile
why: Both spells mill four. The copy ceases to exist.
rules: [715.3c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island], hand: [Merfolk Secretkeeper, Twincast]}
  bob: {}
script:
  - {cast: Venture Deeper, targets: [bob]}
  - {cast: Twincast, targets: [Merfolk Secretkeeper]}
  - resolve: all
expect:
  players: {alice: {exile: 1, battlefield: 3}, bob: {graveyard: 8}}
