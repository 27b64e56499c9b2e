name: Campaign of Vengeance
type: Enchantment
cost: '{3}{W}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: lose_life, amount: 1, who: defending_player}
  - {kind: gain_life, amount: 1}
  'on':
  - event: attacks
    subject:
      kind: filter
      all: [Creature]
      controller: you
