id: attaching-takes-equipment-from-its-old-host
title: Equipment that is attached to another creature leaves the first
why: The Sword moves from the Bears to the Giant, and only the Giant gets +1/+1.
rules: [701.3a, 702.6a]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Short Sword, attached_to: Grizzly Bears}, Plains]}
  bob: {}
script:
  - activate: Short Sword
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Short Sword: {attached_to: Hill Giant}, Hill Giant: {pt: 4/4}, Grizzly Bears: {pt: 2/2}}
