id: steps-go-on-after-the-only-attacker-dies
title: The blockers and damage steps still happen when the only attacker has been killed
why: They are skipped only if no attacker was declared, not if none is left.
rules: [508.8, 509.2, 510.3]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - attack: [Grizzly Bears]
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - pass: alice
  - pass: bob
  - expect: {step: declare_blockers, priority: alice, objects: {Grizzly Bears: {zone: graveyard}}}
  - pass: alice
  - pass: bob
expect:
  step: combat_damage
  priority: alice
