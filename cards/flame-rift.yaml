name: Flame Rift
type: Sorcery
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - {kind: deal_damage, amount: 4, to: players}
