name: Aven Initiate
type: Creature - Bird Warrior
cost: '{3}{U}'
pt: 3/2
keywords: [flying]
abilities:
- kind: keyword
  name: embalm
  cost: {mana: '{6}{U}'}
