id: attached-battle-comes-loose
title: A battle attached to a creature becomes unattached and stays
why: Battles cannot be attached to anything.
rules: [704.5p, 310.9]
tags: [position-only]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - {card: Invasion of Dominaria, counters: {defense: 2}, protector: bob, attached_to: Grizzly Bears}
  bob: {}
expect:
  objects: {Invasion of Dominaria: {zone: battlefield, attached_to: null}}
