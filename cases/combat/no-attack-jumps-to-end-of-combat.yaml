id: no-attack-jumps-to-end-of-combat
title: With no attackers, the next priority is in the end of combat step
why: The rest of the declare attackers step is skipped along with blockers and damage.
rules: [308.4]
claims: [combat.five-steps]
editions: {until: 2003}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {}
script:
  - attack: []
expect:
  step: end_combat
  priority: alice
  objects: {Grizzly Bears: {tapped: false}}
