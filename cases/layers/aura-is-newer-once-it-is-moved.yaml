id: aura-is-newer-once-it-is-moved
title: Flight overrides Gravity Sphere once it is moved to another creature
why: An Aura gets a fresh timestamp from being attached to a new host, without leaving the battlefield.
rules: [613.7e]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, {card: Flight, attached_to: Grizzly Bears, timestamp: 1}, Island]
    hand: [Aura Finesse]
  bob: {battlefield: [{card: Gravity Sphere, timestamp: 2}]}
script:
  - expect: {objects: {Grizzly Bears: {lacks: [flying]}}}
  - cast: Aura Finesse
    targets: [Flight, Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {has: [flying]}, Flight: {attached_to: Hill Giant}}
