id: umbra-armor-is-destroyed-in-place-of-its-host
title: Umbra armor saves its creature and removes the damage
why: >-
  The Bolt is lethal to the 3/3. The Aura is destroyed instead, and the Bears are left undamaged and
  untapped.
rules: [702.89a]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  bob: {battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Hyena Umbra: {zone: graveyard}, Grizzly Bears: {damage: 0, tapped: false}}
