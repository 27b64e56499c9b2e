id: retrace-casts-from-the-graveyard-for-a-land
title: Retrace casts the card from the graveyard for each land discarded
why: >-
  The spell goes back to the graveyard and is cast again. The third time there is mana, but no land card.
rules: [702.81a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [2 Forest, Grizzly Bears], graveyard: [Flame Jab]}
  bob: {}
script:
  - {cast: Flame Jab, costs: [retrace], targets: [bob]}
  - resolve: all
  - {cast: Flame Jab, costs: [retrace], targets: [bob]}
  - resolve: all
  - {cast: Flame Jab, costs: [retrace], targets: [bob], illegal: true}
expect:
  players: {alice: {graveyard: [Flame Jab, 2 Forest]}, bob: {life: 18}}
