id: attaching-anew-gives-a-new-timestamp
title: Equipment that moves to another creature becomes the newer effect
why: >-
  The Hammer takes flying away, and the Wings give it. The Wings were the older of the two, but moving them to
  the Bears renews their timestamp.
rules: [701.3c]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - {card: Cobbled Wings, attached_to: Hill Giant, timestamp: 1}
      - {card: Colossus Hammer, attached_to: Grizzly Bears, timestamp: 2}
      - Plains
  bob: {}
script:
  - {activate: Cobbled Wings, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {has: [flying]}}
