id: existing-speed-is-not-reset
title: A player at speed 3 stays there, and a player with two starters gets speed 1
why: The check only gives a first speed to a player who has none. It neither resets nor adds.
rules: [704.5z]
tags: [position-only]
editions: {from: 2026}
players:
  alice: {speed: 3, battlefield: [Walking Sarcophagus]}
  bob: {battlefield: [2 Walking Sarcophagus]}
expect:
  players: {alice: {speed: 3}, bob: {speed: 1}}
