id: battle-without-defense-goes-to-the-graveyard
title: A battle with no defense goes to the graveyard, and one with 1 stays
why: No counter was just removed, so no ability of it is pending and nothing delays the check.
rules: [704.5v, 122.1g, 310.7]
tags: [position-only]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - {card: Invasion of Dominaria, as: fallen, counters: {defense: 0}, protector: bob}
      - {card: Invasion of Dominaria, as: standing, counters: {defense: 1}, protector: bob}
  bob: {}
expect:
  objects: {fallen: {zone: graveyard}, standing: {zone: battlefield, protector: bob}}
  stack: []
