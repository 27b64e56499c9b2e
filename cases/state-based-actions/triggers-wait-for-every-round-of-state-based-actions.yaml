id: triggers-wait-for-every-round-of-state-based-actions
title: Triggers from three deaths go on the stack together, after the last round
why: >-
  Master of Waves dies, then its tokens do, then they cease to exist. Triggers wait until no state-based
  action is left, so all the active player's go on the stack below all the other's.
rules: [704.3, 704.5d, 704.5f, 603.3b]
claims: [cr704.waves, cr704.token-dies]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - Master of Waves
      - token: {name: Elemental, types: [Creature], subtypes: [Elemental], colors: [blue], pt: 1/0}
        count: 2
      - {card: Zulaport Cutthroat, as: cutthroat}
  bob: {battlefield: [{card: Blood Artist, as: artist}, 2 Swamp], hand: [Pharika's Cure]}
script:
  - cast: Pharika's Cure
    targets: [Master of Waves]
  - resolve: top
    choices: [{targets: [alice], source: artist, times: 3}]
  - expect:
      sba_rounds:
        - {lethal-damage: [Master of Waves]}
        - {zero-toughness: [Elemental, Elemental]}
        - {token-ceases: [Elemental, Elemental]}
      stack:
        - {ability: artist}
        - {ability: artist}
        - {ability: artist}
        - {ability: cutthroat}
        - {ability: cutthroat}
        - {ability: cutthroat}
      players:
        alice: {battlefield: [cutthroat], graveyard: [Master of Waves]}
        bob: {life: 22}
  - resolve: top
expect:
  players: {alice: {life: 19}, bob: {life: 23}}
