id: goaded-creature-attacks-a-player-and-not-a-planeswalker
title: A goaded creature must attack another player, and that player's planeswalker will not do
why: Of the two requirements, an attack on the planeswalker obeys one and an attack on Carol both.
rules: [701.15b, 508.1d]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag}]}
  bob: {battlefield: [Grizzly Bears]}
  carol: {battlefield: [Jace Beleren]}
script:
  - attack: {firkraag: bob}
    choices: [{targets: [Grizzly Bears], optional: true}]
  - advance: upkeep
  - attack: {Grizzly Bears: carol}
    refuse: [{Grizzly Bears: Jace Beleren}]
expect:
  objects: {Grizzly Bears: {attacking: true}}
  players: {bob: {life: 17}}
