name: Lava Axe
type: Sorcery
cost: '{4}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 5
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [player, Planeswalker]
