name: Ajani's Mantra
type: Enchantment
cost: '{1}{W}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: gain_life, amount: 1}
  'on':
  - {event: step, player: you, step: upkeep}
