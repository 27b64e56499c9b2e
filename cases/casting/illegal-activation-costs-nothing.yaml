id: illegal-activation-costs-nothing
title: An activation with an illegal target is undone without its sacrifice
why: Abilities choose targets as spells do, and a failed attempt leaves everything as it was.
rules: [602.2, 602.2b, 733.1]
editions: {from: 2000}
players:
  alice: {battlefield: [Mogg Fanatic]}
  bob: {battlefield: [Forest]}
script:
  - activate: Mogg Fanatic
    targets: [Forest]
    illegal: true
  - expect: {stack: [], objects: {Mogg Fanatic: {zone: battlefield}}}
  - activate: Mogg Fanatic
    targets: [bob]
  - resolve: all
expect:
  objects: {Mogg Fanatic: {zone: graveyard}}
  players: {bob: {life: 19}}
