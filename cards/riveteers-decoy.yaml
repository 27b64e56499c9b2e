name: Riveteers Decoy
type: Creature - Human Warrior
cost: '{1}{G}'
pt: 3/1
abilities:
- {kind: rule, rule: must_be_blocked}
- kind: keyword
  name: blitz
  cost: {mana: '{3}{G}'}
