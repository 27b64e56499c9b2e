name: Promise of Power
type: Sorcery
cost: '{2}{B}{B}{B}'
abilities:
- kind: spell
  modes:
  - effects:
    - {kind: draw, amount: 5}
    - {kind: lose_life, amount: 5}
  - effects:
    - kind: create_token
      face:
        name: Demon
        type: Creature - Demon
        pt: 0/0
        colors: [black]
        keywords: [flying]
      exceptions:
      - kind: set_size
        power:
          kind: count
          of:
            kind: filter
            all: [card]
            zone: hand
            owner: you
        toughness:
          kind: count
          of:
            kind: filter
            all: [card]
            zone: hand
            owner: you
- kind: keyword
  name: entwine
  cost: {mana: '{4}'}
