id: only-the-active-player-untaps
title: The active player untaps what they control, whoever owns it, and nobody else untaps
why: Untapping is automatic and is over before the first priority of the turn.
rules: [502.3, 117.2c, 405.6e, 703.4c]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {battlefield: [{card: Forest, tapped: true}, {card: Grizzly Bears, tapped: true, owner: bob}]}
  bob: {battlefield: [{card: Mountain, tapped: true}]}
script:
  - advance: upkeep
expect:
  stack: []
  objects: {Forest: {tapped: false}, Grizzly Bears: {tapped: false}, Mountain: {tapped: true}}
