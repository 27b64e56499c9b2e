name: Simian Grunts
type: Creature - Ape
cost: '{2}{G}'
pt: 3/4
keywords: [flash]
abilities:
- kind: keyword
  name: echo
  cost: {mana: '{2}{G}'}
