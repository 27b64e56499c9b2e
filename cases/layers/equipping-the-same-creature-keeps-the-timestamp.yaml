id: equipping-the-same-creature-keeps-the-timestamp
title: Equipping the creature that already wears Cobbled Wings does not make them newer
why: The Equipment does not become attached to anything new, so Gravity Sphere remains the later effect.
rules: [613.7e, 701.3b]
claims: [layers.attach-timestamp]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Cobbled Wings, attached_to: Grizzly Bears, timestamp: 1}, Plains]
  bob: {battlefield: [{card: Gravity Sphere, timestamp: 2}]}
script:
  - activate: Cobbled Wings
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {lacks: [flying]}, Cobbled Wings: {attached_to: Grizzly Bears}}
