id: no-check-between-discard-and-healing
title: Maro survives although the cleanup discard shrinks it to its damage
why: The damage is removed right after the discard, before the game looks for anything lethal.
rules: [514.1, 514.2, 514.3]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [{card: Maro, damage: 7}], hand: [7 Forest, Grizzly Bears]}
  bob: {}
script:
  - pass: alice
  - pass: bob
    choices: [{pick: [Grizzly Bears]}]
expect:
  step: upkeep
  objects: {Maro: {zone: battlefield, pt: 7/7, damage: 0}}
