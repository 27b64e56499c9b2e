id: ingest-twice-triggers-twice
title: Two instances of ingest exile two cards
why: Each triggers for the one hit.
rules: [702.115b]
editions: {from: 2026}
cards:
  - {name: Twin Maw, cost: "{2}", type: Creature - Eldrazi, pt: 1/1, text: "Ingest, ingest"}
players:
  alice: {battlefield: [Twin Maw]}
  bob: {}
script:
  - attack: [Twin Maw]
  - advance: end_combat
expect:
  players: {bob: {life: 19, exile: 2}}
