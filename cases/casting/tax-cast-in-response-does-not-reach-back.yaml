id: tax-cast-in-response-does-not-reach-back
title: Sphere of Resistance cast in response does not raise the cost of the waiting spell
why: That spell has been paid for. It resolves and the spare land stays untapped.
rules: [601.7]
editions: {from: 2014}
players:
  alice: {battlefield: [Mountain, Forest], hand: [Shock]}
  bob: {battlefield: [Vedalken Orrery, 2 Island], hand: [Sphere of Resistance]}
script:
  - cast: Shock
    targets: [bob]
  - cast: Sphere of Resistance
  - resolve: all
expect:
  objects: {Sphere of Resistance: {zone: battlefield}, Forest: {tapped: false}}
  players: {bob: {life: 18}}
