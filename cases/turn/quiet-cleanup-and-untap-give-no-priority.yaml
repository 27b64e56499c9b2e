id: quiet-cleanup-and-untap-give-no-priority
title: After the end step the next priority is in the opponent's upkeep
why: Removing damage and untapping are not reasons to give priority, so both steps go by without it.
rules: [500.3, 514.3, 502.4, 117.3a]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [{card: Hill Giant, damage: 2}]}
  bob: {battlefield: [{card: Forest, tapped: true}]}
script:
  - pass: alice
  - pass: bob
expect:
  step: upkeep
  active: bob
  priority: bob
  objects: {Hill Giant: {damage: 0}, Forest: {tapped: false}}
