name: Mist Dancer
type: Creature - Merfolk Wizard
cost: '{4}{U}'
pt: 3/3
keywords: [flying]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Merfolk]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 1}
  - kind: grant
    keywords: [flying]
- kind: keyword
  name: encore
  cost: {mana: '{5}{U}{U}'}
