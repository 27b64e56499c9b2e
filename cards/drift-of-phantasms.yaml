name: Drift of Phantasms
type: Creature - Spirit
cost: '{2}{U}'
pt: 0/5
keywords: [defender, flying]
abilities:
- kind: keyword
  name: transmute
  cost: {mana: '{1}{U}{U}'}
