name: Djinn of Fool's Fall
type: Creature - Djinn
cost: '{4}{U}'
pt: 4/3
keywords: [flying]
abilities:
- kind: keyword
  name: plot
  cost: {mana: '{3}{U}'}
