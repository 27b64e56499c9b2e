name: Demon Bolt
type: Instant
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 4
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Creature, Planeswalker]
- kind: keyword
  name: foretell
  cost: {mana: '{R}'}
