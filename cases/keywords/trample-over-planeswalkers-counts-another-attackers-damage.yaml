id: trample-over-planeswalkers-counts-another-attackers-damage
title: Another attacker's damage counts towards the planeswalker's loyalty
why: The Cadet assigns 1 of Jace's 3 loyalty, so the 7/7 owes him only 2 and can assign 5 to Bob.
rules: [702.19c]
examples: [702.19c/1]
editions: {from: 2026}
cards:
  - {name: Walker Stomper, cost: "{7}", type: Creature - Dinosaur, pt: 7/7, text: Trample over planeswalkers}
players:
  alice: {battlefield: [Walker Stomper, Eager Cadet]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Walker Stomper: Jace Beleren, Eager Cadet: Jace Beleren}
  - {advance: end_combat, choices: [{assign: {Jace Beleren: 2, bob: 5}, source: Walker Stomper}]}
expect:
  objects: {Jace Beleren: {zone: graveyard}}
  players: {bob: {life: 15}}
