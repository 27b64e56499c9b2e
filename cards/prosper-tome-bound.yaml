name: Prosper, Tome-Bound
type: Legendary Creature - Tiefling Warlock
cost: '{2}{B}{R}'
pt: 1/4
keywords: [deathtouch]
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: top_of}
    to: exile
  - {kind: remember, what: result}
  - kind: impose
    ability: {kind: permit, what: remembered}
    duration: end_of_your_next_turn
  'on':
  - {event: step, player: you, step: end}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Treasure
      type: Artifact - Treasure
      abilities:
      - kind: activated
        effects:
        - kind: add_mana
          mana: [W, U, B, R, G]
        cost: {tap: true, sacrifice: self}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [card]
      where: {kind: cast_from, zone: exile, of: candidate}
    player: you
  - {event: plays_land, player: you, origin: exile}
