id: must-attack-does-not-forbid-a-payment
title: Dauthi Slayer attacks under Propaganda if its controller chooses to pay
why: The cost lifts the obligation but not the option, and having to attack does not make the attack free.
rules: [508.1d, 508.1h]
claims: [combat.slayer-propaganda, combat.propaganda]
editions: {from: 2000}
players:
  alice: {battlefield: [Dauthi Slayer, 2 Swamp]}
  bob: {battlefield: [Propaganda]}
script:
  - attack: [Dauthi Slayer]
  - advance: end_combat
expect:
  objects: {Swamp: {tapped: true}}
  players: {bob: {life: 18}}
