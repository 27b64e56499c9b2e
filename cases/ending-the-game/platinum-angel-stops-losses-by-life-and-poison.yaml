id: platinum-angel-stops-losses-by-life-and-poison
title: A player with Platinum Angel stays in the game with no life and ten poison counters
why: An effect that forbids losing beats both checks.
rules: [704.5a, 704.5c, 101.2]
tags: [position-only]
editions: {from: 2003}
players:
  alice: {life: -2, poison: 10, battlefield: [Platinum Angel]}
  bob: {}
expect:
  result: ongoing
  priority: alice
