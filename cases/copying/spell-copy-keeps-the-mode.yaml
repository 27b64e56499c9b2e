id: spell-copy-keeps-the-mode
title: A copy of a modal spell has the same mode, and may get a new target
why: Fork's copy of Emerald Charm untaps the other creature.
rules: [707.10, 707.10c]
examples: [707.10/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Forest, 2 Mountain, {card: Hill Giant, tapped: true}, {card: Grizzly Bears, tapped: true}]
    hand: [Emerald Charm, Fork]
  bob: {}
script:
  - {cast: Emerald Charm, modes: [1], targets: [Hill Giant]}
  - {cast: Fork, targets: [Emerald Charm]}
  - {resolve: all, choices: [{targets: [Grizzly Bears]}]}
expect:
  objects: {Hill Giant: {tapped: false}, Grizzly Bears: {tapped: false}}
