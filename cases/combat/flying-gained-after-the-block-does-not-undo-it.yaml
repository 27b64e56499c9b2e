id: flying-gained-after-the-block-does-not-undo-it
title: An attacker given flying after it is blocked still fights its blocker
why: Evasion is checked when blockers are declared, and never again.
rules: [509.1b, 506.4a]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Island], hand: [Jump]}
  bob: {battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - block: {Hill Giant: Grizzly Bears}
  - {cast: Jump, targets: [Grizzly Bears]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}
  players: {bob: {life: 20}}
