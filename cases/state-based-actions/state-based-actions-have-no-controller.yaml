id: state-based-actions-have-no-controller
title: A land creature killed by Shock was not put into the graveyard by an opponent's spell
why: >-
  Shock only deals damage. The game itself then destroys the creature, so Sacred Ground stays silent, as it
  does not for Stone Rain.
rules: [704.2, 704.5g]
claims: [sbe.no-stack]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Mountain], hand: [Shock, Stone Rain]}
  bob: {battlefield: [Sacred Ground, Dryad Arbor, Plains]}
script:
  - cast: Shock
    targets: [Dryad Arbor]
  - resolve: top
  - expect: {objects: {Dryad Arbor: {zone: graveyard}}, stack: []}
  - cast: Stone Rain
    targets: [Plains]
  - resolve: top
expect:
  players: {bob: {graveyard: [Dryad Arbor, Plains]}}
  stack: [{ability: Sacred Ground}]
