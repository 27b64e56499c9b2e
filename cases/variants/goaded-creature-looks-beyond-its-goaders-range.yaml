id: goaded-creature-looks-beyond-its-goaders-range
title: A goaded creature must attack another player even if that player is out of the goader's range
why: Being goaded is a designation of the creature, and Bob is within the range of its controller.
rules: [701.15b]
editions: {from: 2026}
range_of_influence: 1
start: {active: dave}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {}
  carol: {}
  dave: {battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag}]}
script:
  - attack: {firkraag: alice}
    choices: [{targets: [Grizzly Bears], optional: true}]
  - advance: upkeep
  - attack: {Grizzly Bears: bob}
    refuse: [{Grizzly Bears: dave}]
expect:
  objects: {Grizzly Bears: {attacking: true}}
  players: {alice: {life: 17}}
