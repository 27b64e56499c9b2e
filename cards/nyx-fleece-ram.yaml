name: Nyx-Fleece Ram
type: Enchantment Creature - Sheep
cost: '{1}{W}'
pt: 0/5
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 1}
  'on':
  - {event: step, player: you, step: upkeep}
