id: alternative-cost-is-increased-too
title: A flashback cost replaces the mana cost and is taxed like one
why: Firebolt from the graveyard costs five, and Sphere of Resistance makes that six.
rules: [601.2f, 601.2b]
editions: {from: 2003}
players:
  alice: {battlefield: [5 Mountain], hand: [Mountain], graveyard: [Firebolt]}
  bob: {battlefield: [Sphere of Resistance]}
script:
  - cast: Firebolt
    costs: [flashback]
    targets: [bob]
    illegal: true
  - play: Mountain
  - cast: Firebolt
    costs: [flashback]
    targets: [bob]
  - resolve: all
expect:
  objects: {Firebolt: {zone: exile}}
  players: {bob: {life: 18}}
