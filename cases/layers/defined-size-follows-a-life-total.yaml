id: defined-size-follows-a-life-total
title: Serra Avatar shrinks when its controller is dealt damage
why: The defining ability reads the life total as it is at each moment.
rules: [611.3a, 613.4a]
editions: {from: 2000}
players:
  alice: {battlefield: [Prodigal Sorcerer]}
  bob: {battlefield: [Serra Avatar]}
script:
  - {activate: Prodigal Sorcerer, targets: [bob]}
  - resolve: top
expect:
  objects: {Serra Avatar: {pt: 19/19}}
  players: {bob: {life: 19}}
