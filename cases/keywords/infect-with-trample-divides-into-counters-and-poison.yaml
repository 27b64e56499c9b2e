id: infect-with-trample-divides-into-counters-and-poison
title: A trampler with infect shrinks its blocker and poisons the player
why: The damage is assigned as for any trampler, and each part has the result that fits its recipient.
rules: [702.90b, 702.90c, 702.19b]
editions: {from: 2014}
players:
  alice:
    battlefield: [War Mammoth, Swamp]
    hand: [Tainted Strike]
  bob: {battlefield: [Darksteel Myr]}
script:
  - cast: Tainted Strike
    targets: [War Mammoth]
  - resolve: all
  - attack: [War Mammoth]
  - block: {Darksteel Myr: War Mammoth}
  - advance: end_combat
    choices: [{assign: {Darksteel Myr: 1, bob: 3}, source: War Mammoth}]
expect:
  objects: {Darksteel Myr: {zone: graveyard}}
  players: {bob: {life: 20, poison: 3}}
