name: Bake into a Pie
type: Instant
cost: '{2}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  - kind: create_token
    face:
      name: Food
      type: Artifact - Food
      abilities:
      - kind: activated
        effects:
        - {kind: gain_life, amount: 3}
        cost: {mana: '{2}', tap: true, sacrifice: self}
  targets:
  - fits:
      kind: filter
      all: [Creature]
