name: Aerie Bowmasters
type: Creature - Dog Archer
cost: '{2}{G}{G}'
pt: 3/4
keywords: [reach]
abilities:
- kind: keyword
  name: megamorph
  cost: {mana: '{5}{G}'}
