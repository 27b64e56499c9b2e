id: as-a-sorcery-needs-no-sorcery
title: An ability limited to sorcery timing waits for an empty stack
why: >-
  Equip is refused in response to Shock and allowed after it.
rules: [307.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [Bonesplitter, Grizzly Bears, 2 Mountain]
    hand: [Shock]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - activate: Bonesplitter
    targets: [Grizzly Bears]
    illegal: true
  - resolve: all
  - activate: Bonesplitter
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Bonesplitter: {attached_to: Grizzly Bears}}
  players: {bob: {life: 18}}
