name: Pyroclasm
type: Sorcery
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 2
    to:
      kind: filter
      all: [Creature]
