id: reconfigure-attaches-and-unattaches
title: An Equipment with reconfigure is no creature while it is attached
why: The second ability needs it to be attached, and makes it a creature again.
rules: [702.151a, 702.151b]
editions: {from: 2026}
players:
  alice: {battlefield: [Rabbit Battery, Grizzly Bears, 2 Mountain]}
  bob: {}
script:
  - {activate: Rabbit Battery, ability: 2, illegal: true}
  - {activate: Rabbit Battery, ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      objects: {Rabbit Battery: {attached_to: Grizzly Bears, types: [Artifact]}, Grizzly Bears: {pt: 3/3}}
  - {activate: Rabbit Battery, ability: 2}
  - resolve: all
expect:
  objects: {Rabbit Battery: {attached_to: null, types: [Artifact, Creature]}, Grizzly Bears: {pt: 2/2}}
