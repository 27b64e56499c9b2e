name: Aeromunculus
type: Creature - Homunculus Mutant
cost: '{1}{G}{U}'
pt: 2/3
keywords: [flying]
abilities:
- kind: activated
  effects:
  - {kind: adapt, amount: 1}
  cost: {mana: '{2}{G}{U}'}
