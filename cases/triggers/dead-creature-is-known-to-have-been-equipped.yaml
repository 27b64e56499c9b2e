id: dead-creature-is-known-to-have-been-equipped
title: Koll returns a creature that died equipped
why: >-
  The condition is checked again on resolution, against the creature as it last was. The Equipment having
  come off since does not matter.
rules: [603.4, 608.2h]
editions: {from: 2026}
players:
  alice: {battlefield: ["Koll, the Forgemaster", Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, Mountain], hand: [Shock]}
  bob: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}}
