name: Superior Spider-Man
type: Legendary Creature - Spider Human Hero
cost: '{2}{U}{B}'
pt: 4/4
abilities:
- kind: enters
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        all: [Creature, card]
        zone: graveyard
    exceptions:
    - {kind: set_name, name: Superior Spider-Man}
    - kind: add_types
      types: [Spider, Human, Hero]
    - {kind: set_size, power: 4, toughness: 4}
  optional: true
  effects:
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: move, what: remembered, to: exile}
