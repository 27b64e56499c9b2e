id: gnomes-cannot-both-fight-and-be-sacrificed
title: Ticking Gnomes that wait to deal combat damage are dead before they can be sacrificed
why: Damage is dealt both ways before anyone gets priority, so the 4/4 survives with 3 damage.
rules: [510.2]
editions: {from: 2014}
players:
  alice: {battlefield: [Durkwood Boars]}
  bob: {battlefield: [Ticking Gnomes, Prodigal Sorcerer]}
script:
  - attack: [Durkwood Boars]
  - block: {Ticking Gnomes: Durkwood Boars}
  - advance: combat_damage
  - {activate: Ticking Gnomes, targets: [Durkwood Boars], illegal: true}
  - {activate: Prodigal Sorcerer, targets: [alice]}
  - resolve: all
expect:
  objects: {Durkwood Boars: {zone: battlefield, damage: 3}, Ticking Gnomes: {zone: graveyard}}
  players: {alice: {life: 19}}
