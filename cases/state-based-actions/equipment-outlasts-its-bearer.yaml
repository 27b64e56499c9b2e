id: equipment-outlasts-its-bearer
title: When a creature dies, its Aura follows and its Equipment stays
why: The Equipment is merely left unattached.
rules: [704.5n, 704.5m]
claims: [cr704.equipment]
tags: [position-only]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, damage: 2}
      - {card: Bonesplitter, attached_to: Grizzly Bears}
      - {card: Flight, attached_to: Grizzly Bears}
  bob: {}
expect:
  objects:
    Grizzly Bears: {zone: graveyard}
    Flight: {zone: graveyard}
    Bonesplitter: {zone: battlefield, attached_to: null}
