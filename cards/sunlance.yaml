name: Sunlance
type: Sorcery
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      none: [white]
