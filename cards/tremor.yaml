name: Tremor
type: Sorcery
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 1
    to:
      kind: filter
      all: [Creature]
      none: [flying]
