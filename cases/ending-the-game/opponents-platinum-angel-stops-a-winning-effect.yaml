id: opponents-platinum-angel-stops-a-winning-effect
title: Test of Endurance does nothing against Platinum Angel
why: An effect that forbids winning beats one that grants it.
rules: [104.2b, 101.2]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {life: 50, battlefield: [Test of Endurance]}
  bob: {battlefield: [Platinum Angel]}
script:
  - advance: upkeep
  - resolve: top
expect:
  result: ongoing
  stack: []
