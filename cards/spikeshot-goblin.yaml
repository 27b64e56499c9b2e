name: Spikeshot Goblin
type: Creature - Goblin Shaman
cost: '{2}{R}'
pt: 1/2
abilities:
- kind: activated
  effects:
  - kind: deal_damage
    amount: {kind: stat, stat: power}
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost: {mana: '{R}', tap: true}
