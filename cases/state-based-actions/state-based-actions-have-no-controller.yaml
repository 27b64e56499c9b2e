id: state-based-actions-have-no-controller
title: An animated land killed by Shock was not put into the graveyard by an opponent's spell
why: >-
  Shock only deals damage. The game itself then destroys the creature, so Sacred Ground stays silent, as it
  does not for Stone Rain.
rules: [704.2, 704.5g]
claims: [sbe.no-stack]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Mountain], hand: [Shock, Stone Rain]}
  bob: {battlefield: [Sacred Ground, Mishra's Factory, Plains]}
script:
  - activate: Mishra's Factory
    ability: 2
    pay: [Plains]
  - resolve: top
  - cast: Shock
    targets: [Mishra's Factory]
  - resolve: top
  - expect: {objects: {Mishra's Factory: {zone: graveyard}}, stack: []}
  - cast: Stone Rain
    targets: [Plains]
  - resolve: top
expect:
  players: {bob: {graveyard: [Mishra's Factory, Plains]}}
  stack: [{ability: Sacred Ground}]
