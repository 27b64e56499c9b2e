id: battle-creature-enters-but-is-not-attacking
title: A Dragon that is also a battle enters for Kaalia tapped, but is not attacking
why: A battle is never an attacker, however it arrives. The rest of the instruction is followed.
rules: [506.3f]
editions: {from: 2026}
cards:
  - {name: Rampart Dragon, cost: "{4}{R}", type: Battle Creature - Dragon, pt: 4/4, defense: 5}
players:
  alice: {battlefield: [Kaalia of the Vast], hand: [Rampart Dragon]}
  bob: {}
script:
  - attack: [Kaalia of the Vast]
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Rampart Dragon], optional: true}]
  - expect: {objects: {Rampart Dragon: {zone: battlefield, tapped: true, attacking: false}}}
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
