id: card-entering-from-the-library-is-not-milled
title: A land played from the top of the library is passed over by milling that its own entry causes
why: >-
  Its gain of life is replaced by milling while it is entering, so the next two cards are milled.
rules: [614.13c]
examples: [614.13c/1]
editions: {from: 2026}
cards:
  - name: Healing Spring
    type: Land
    abilities: [{kind: enters, effects: [{kind: gain_life, amount: 2}]}]
  - name: Hollow Cup
    cost: '{2}'
    type: Artifact
    abilities:
      - {kind: replace, 'on': {event: gains_life, player: you}, effects: [{kind: mill, amount: that_much}]}
players:
  alice:
    battlefield: [Future Sight, Hollow Cup]
    library: [Healing Spring, Forest, Island, Swamp]
  bob: {}
script:
  - play: Healing Spring
expect:
  objects: {Healing Spring: {zone: battlefield}}
  players: {alice: {graveyard: [Forest, Island], library: [Swamp]}}
