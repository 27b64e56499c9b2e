id: foretell-is-an-event
title: Taking the special action is foretelling a card
why: That triggers the Seer.
rules: [702.143c]
editions: {from: 2026}
cards:
  - name: Patient Seer
    cost: "{U}"
    type: Creature - Human
    pt: 1/1
    text: "Whenever you foretell a card, you gain 2 life."
players:
  alice: {battlefield: [2 Island, Patient Seer], hand: [Scorn Effigy]}
  bob: {}
script:
  - {special: foretell, card: Scorn Effigy}
  - resolve: all
expect:
  players: {alice: {life: 22}}
