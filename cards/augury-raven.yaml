name: Augury Raven
type: Creature - Bird
cost: '{3}{U}'
pt: 3/3
keywords: [flying]
abilities:
- kind: keyword
  name: foretell
  cost: {mana: '{1}{U}'}
