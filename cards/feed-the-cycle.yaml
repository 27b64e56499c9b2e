name: Feed the Cycle
type: Instant
cost: '{1}{B}'
abilities:
- kind: casting
  one_of:
  - action: {kind: forage, as_cost: true}
  - {mana: '{B}'}
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Creature, Planeswalker]
