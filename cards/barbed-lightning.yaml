name: Barbed Lightning
type: Instant
cost: '{2}{R}'
abilities:
- kind: spell
  modes:
  - effects:
    - kind: deal_damage
      amount: 3
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Creature]
  - effects:
    - kind: deal_damage
      amount: 3
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        any: [player, Planeswalker]
- kind: keyword
  name: entwine
  cost: {mana: '{2}'}
