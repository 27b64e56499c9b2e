id: attacker-sacrificed-to-the-cost-never-attacks
title: A declared creature that is sacrificed to pay for the attack does not become an attacker
why: >-
  Only the chosen creatures that the player still controls after paying become attacking creatures, so Hissing
  Miasma triggers for the Dragon alone.
rules: [508.1k]
editions: {from: 2014}
players:
  alice: {battlefield: [Exalted Dragon, Dryad Arbor]}
  bob: {battlefield: [Hissing Miasma]}
script:
  - attack: [Exalted Dragon, Dryad Arbor]
    choices: [{pick: [Dryad Arbor], optional: true}]
  - expect: {objects: {Dryad Arbor: {zone: graveyard}}, stack: [{ability: Hissing Miasma}]}
  - advance: end_combat
expect:
  players: {alice: {life: 19}, bob: {life: 15}}
