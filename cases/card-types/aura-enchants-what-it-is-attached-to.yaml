id: aura-enchants-what-it-is-attached-to
title: An Aura affects the creature that it is on whoever controls it
why: >-
  Alice's Aura helps Bob's Giant and not her own Bears.
rules: [303.4b, 303.4m]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Hill Giant}]
  bob:
    battlefield: [Hill Giant]
expect:
  objects: {Hill Giant: {pt: 4/5}, Grizzly Bears: {pt: 2/2}}
