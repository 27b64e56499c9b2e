id: beam-me-up-returns-a-creature-and-exiles-the-card
title: A spell beamed up from the graveyard returns a creature, and ends in exile
why: The creature goes to its owner's hand as part of the cost. The card is exiled in place of going back to the graveyard.
rules: [702.196a]
editions: {from: 2026-11}
cards:
  - name: Parting Gift
    cost: "{3}{W}"
    type: Instant
    text: |-
      You gain 3 life.
      Beam me up {W}
players:
  alice: {battlefield: [Plains, Grizzly Bears], graveyard: [Parting Gift]}
  bob: {}
script:
  - {cast: Parting Gift, costs: [beam me up]}
  - expect: {stack: [Parting Gift], objects: {Grizzly Bears: {zone: hand}}}
  - resolve: all
expect:
  objects: {Parting Gift: {zone: exile}}
  players: {alice: {life: 23}}
