name: Lava Spike
type: Sorcery - Arcane
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [player, Planeswalker]
