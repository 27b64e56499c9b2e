id: granted-static-ability-stays-later-when-its-object-moves
title: Colossus Hammer with Rune of Flight gives flying to its next wearer too
why: >-
  Moving the Hammer renews the timestamps of both its effects but keeps their order, so the granted flying
  still follows the printed removal.
rules: [613.7a, 613.7e]
examples: [613.7a/1]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - {card: Colossus Hammer, attached_to: Grizzly Bears, timestamp: 1}
      - {card: Rune of Flight, attached_to: Colossus Hammer, timestamp: 2}
      - 8 Plains
  bob: {}
script:
  - activate: Colossus Hammer
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 13/13, has: [flying]}, Grizzly Bears: {pt: 2/2, lacks: [flying]}}
