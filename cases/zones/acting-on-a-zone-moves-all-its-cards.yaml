id: acting-on-a-zone-moves-all-its-cards
title: Tormod's Crypt exiles every card of one graveyard, which can then fill again
why: >-
  Each player has a graveyard of their own. Exiling one moves the cards that are in it and does nothing to
  the zone.
rules: [400.1, 400.12]
editions: {from: 2000}
players:
  alice:
    battlefield: [Tormod's Crypt]
    graveyard: [Hill Giant]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
    graveyard: [Grizzly Bears, Forest]
script:
  - activate: Tormod's Crypt
    targets: [bob]
  - resolve: all
  - cast: Shock
    targets: [alice]
  - resolve: all
expect:
  players:
    alice: {life: 18, graveyard: [Hill Giant, Tormod's Crypt]}
    bob: {exile: [Grizzly Bears, Forest], graveyard: [Shock]}
