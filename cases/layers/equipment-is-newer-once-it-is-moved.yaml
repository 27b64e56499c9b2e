id: equipment-is-newer-once-it-is-moved
title: Cobbled Wings overrides Gravity Sphere once it is moved to another creature
why: >-
  The Wings are older than the Sphere, so their flying is taken away. Attaching them to another creature
  makes them the newer of the two.
rules: [613.7e]
claims: [layers.attach-timestamp]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - {card: Cobbled Wings, attached_to: Grizzly Bears, timestamp: 1}
      - Plains
  bob: {battlefield: [{card: Gravity Sphere, timestamp: 2}]}
script:
  - expect: {objects: {Grizzly Bears: {lacks: [flying]}}}
  - activate: Cobbled Wings
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {has: [flying]}, Grizzly Bears: {lacks: [flying]}}
