id: goaded-creature-had-to-attack
title: A goaded creature had to attack, and Firkraag rewards its damage to a third player
why: >-
  Goad puts requirements on the Bears for their controller's turn. Firkraag's own attack was a free choice
  and earns nothing.
rules: [506.6, 701.15b]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag}]}
  bob: {battlefield: [Grizzly Bears]}
  carol: {}
script:
  - attack: {firkraag: bob}
    choices: [{targets: [Grizzly Bears], optional: true}]
  - advance: upkeep
  - expect: {objects: {firkraag: {counters: {}}}, players: {bob: {life: 17}}}
  - attack: {Grizzly Bears: carol}
    refuse: [[], {Grizzly Bears: alice}]
  - advance: end_combat
expect:
  objects: {firkraag: {counters: {+1/+1: 1}}}
  players: {alice: {hand: 1}, carol: {life: 18}}
