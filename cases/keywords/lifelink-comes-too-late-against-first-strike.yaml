id: lifelink-comes-too-late-against-first-strike
title: A player at 2 life loses to first strike before their lifelink blocker deals damage
why: The game checks life totals between the two damage steps.
rules: [702.7b, 702.15b]
editions: {from: 2014}
players:
  alice: {battlefield: [Youthful Knight, Grizzly Bears]}
  bob:
    life: 2
    battlefield: [Child of Night]
script:
  - attack: [Youthful Knight, Grizzly Bears]
  - block: {Child of Night: Grizzly Bears}
  - advance: end_combat
expect:
  players: {bob: {life: 0}}
  result: {winner: alice}
