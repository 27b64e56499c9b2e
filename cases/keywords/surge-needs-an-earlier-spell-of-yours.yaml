id: surge-needs-an-earlier-spell-of-yours
title: The surge cost is open once its caster has cast another spell this turn
why: Bob's spell does not count, and Memnite does.
rules: [702.117a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain], hand: [Goblin Freerunner, Memnite]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [alice]}
  - resolve: all
  - {cast: Goblin Freerunner, costs: [surge], illegal: true}
  - cast: Memnite
  - resolve: all
  - {cast: Goblin Freerunner, costs: [surge]}
  - resolve: all
expect:
  objects: {Goblin Freerunner: {zone: battlefield}}
  players: {alice: {life: 18}}
