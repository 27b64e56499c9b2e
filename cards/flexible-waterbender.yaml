name: Flexible Waterbender
type: Creature - Human Warrior Ally
cost: '{3}{U}'
pt: 2/5
keywords: [vigilance]
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: set_size, power: 5, toughness: 2}
  cost: {mana: '{3}', tapping_for: 3}
