name: True Believer
type: Creature - Human Cleric
cost: '{W}{W}'
pt: 2/2
abilities:
- {kind: rule, rule: has_keyword, what: you, word: shroud}
