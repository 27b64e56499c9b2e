name: Radiant Flames
type: Sorcery
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: {kind: mana_spent, colors: true}
    to:
      kind: filter
      all: [Creature]
