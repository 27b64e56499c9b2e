id: escape-casts-from-the-graveyard
title: Escape exiles other cards to cast a card, which then goes back to the graveyard
why: Two other cards are too few. Shock makes three, and the spell itself is not exiled.
rules: [702.138a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Swamp, Mountain], hand: [Shock], graveyard: [Fruit of Tizerus, 2 Forest]}
  bob: {}
script:
  - {cast: Fruit of Tizerus, costs: [escape], targets: [bob], illegal: true}
  - {cast: Shock, targets: [bob]}
  - resolve: all
  - {cast: Fruit of Tizerus, costs: [escape], targets: [bob]}
  - resolve: all
expect:
  players: {alice: {graveyard: [Fruit of Tizerus], exile: 3}, bob: {life: 16}}
