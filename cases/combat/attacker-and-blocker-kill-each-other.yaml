id: attacker-and-blocker-kill-each-other
title: An attacker and a blocker that each deal lethal damage both die
why: Their damage is dealt at the same moment, so neither dies in time to spare the other.
rules: [510.2, 510.1d]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Savannah Lions]}
script:
  - attack: [Grizzly Bears]
  - block: {Savannah Lions: Grizzly Bears}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Savannah Lions: {zone: graveyard}}
