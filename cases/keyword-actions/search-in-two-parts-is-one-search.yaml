id: search-in-two-parts-is-one-search
title: A search for two kinds of card is one search of the library
why: >-
  Alice finds a Forest and a Plains before she shuffles. She has searched once, so Bob gains life once.
rules: [701.23h]
editions: {from: 2026}
cards:
  - name: Two Roads
    cost: "{1}"
    type: Sorcery
    text: Search your library for a Forest card and a Plains card, put them into your hand, then shuffle.
  - {name: Toll Ledger, cost: "{2}", type: Artifact, text: "Whenever an opponent searches their library, you gain 2 life."}
players:
  alice: {battlefield: [Swamp], hand: [Two Roads], library: [Forest, Plains, Shock]}
  bob: {battlefield: [Toll Ledger]}
script:
  - cast: Two Roads
  - resolve: all
    choices: [{pick: [Forest]}, {pick: [Plains]}]
expect:
  players: {alice: {hand: [Forest, Plains]}, bob: {life: 22}}
