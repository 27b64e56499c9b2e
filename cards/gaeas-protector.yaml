name: Gaea's Protector
type: Creature - Elemental Warrior
cost: '{3}{G}'
pt: 4/2
abilities:
- {kind: rule, rule: must_be_blocked}
