id: one-of-several-blockers-takes-more-than-its-toughness
title: An attacker blocked by two creatures may put all its damage on the smaller one
why: Its controller divides the damage, and is not held to what would be lethal. Both blockers deal theirs.
rules: [510.1, 510.1c, 510.1d]
claims: [combat.several-blockers]
editions: {from: 2000}
players:
  alice: {battlefield: [Durkwood Boars]}
  bob: {battlefield: [Llanowar Elves, Grizzly Bears]}
script:
  - attack: [Durkwood Boars]
  - block: {Llanowar Elves: Durkwood Boars, Grizzly Bears: Durkwood Boars}
  - advance: end_combat
    choices: [{assign: {Llanowar Elves: 4}, source: Durkwood Boars, by: alice}]
expect:
  objects:
    Llanowar Elves: {zone: graveyard}
    Grizzly Bears: {zone: battlefield, damage: 0}
    Durkwood Boars: {damage: 3}
