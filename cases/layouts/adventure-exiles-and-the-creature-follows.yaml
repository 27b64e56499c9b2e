id: adventure-exiles-and-the-creature-follows
title: A resolved Adventure is exiled, from where only the creature can be cast
why: The permission that resolving gives is not for the Adventure again.
rules: [715.3, 715.3d]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], hand: [Merfolk Secretkeeper]}
  bob: {}
script:
  - {cast: Venture Deeper, targets: [bob]}
  - resolve: all
  - expect: {objects: {Merfolk Secretkeeper: {zone: exile}}, players: {bob: {graveyard: 4}}}
  - {cast: Venture Deeper, targets: [bob], illegal: true}
  - cast: Merfolk Secretkeeper
  - resolve: all
expect:
  objects: {Merfolk Secretkeeper: {zone: battlefield, pt: 0/4}}
