name: Exquisite Blood
type: Enchantment
cost: '{4}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: that_much}
  'on':
  - {event: loses_life, player: opponents}
