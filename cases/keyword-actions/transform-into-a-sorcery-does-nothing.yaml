id: transform-into-a-sorcery-does-nothing
title: A permanent does not transform or convert into a sorcery
why: >-
  Its other face is no permanent, so both instructions are ignored. The rest of each ability still happens.
rules: [701.27d, 701.28d]
editions: {from: 2026}
cards:
  - name: Sealed Urn // Spilled Ash
    layout: transform
    faces:
      - name: Sealed Urn
        cost: "{2}"
        type: Artifact
        text: "{1}: Transform this artifact. You gain 1 life.\n{1}: Convert this artifact. You gain 2 life."
      - {name: Spilled Ash, type: Sorcery, text: Draw a card.}
players:
  alice: {battlefield: [Sealed Urn, 2 Plains]}
  bob: {}
script:
  - {activate: Sealed Urn, ability: 1}
  - resolve: all
  - expect: {objects: {Sealed Urn: {types: [Artifact]}}, players: {alice: {life: 21}}}
  - {activate: Sealed Urn, ability: 2}
  - resolve: all
expect:
  objects: {Sealed Urn: {types: [Artifact]}}
  players: {alice: {life: 23}}
