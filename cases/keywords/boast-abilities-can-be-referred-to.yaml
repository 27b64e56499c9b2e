id: boast-abilities-can-be-referred-to
title: Activating a boast ability triggers what waits for one
why: The Raider gets a counter for the Pup's boast.
rules: [702.142b]
editions: {from: 2026}
players:
  alice: {battlefield: [Fearless Pup, Frenzied Raider, 3 Mountain]}
  bob: {}
script:
  - attack: [Fearless Pup]
  - activate: Fearless Pup
  - resolve: all
expect:
  objects: {Frenzied Raider: {counters: {+1/+1: 1}}}
