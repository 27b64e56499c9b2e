id: colored-cost-needs-its-color
title: Two Mountains cannot pay for a two-mana green spell
why: Having enough mana is not sufficient if a colored symbol goes unpaid.
rules: [601.2h]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Mountain], hand: [Grizzly Bears, Shock]}
  bob: {}
script:
  - cast: Grizzly Bears
    illegal: true
  - cast: Shock
    targets: [bob]
expect:
  stack: [Shock]
  objects: {Grizzly Bears: {zone: hand}}
