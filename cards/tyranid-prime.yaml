name: Tyranid Prime
type: Creature - Tyranid
cost: '{1}{G}{U}'
pt: 0/4
keywords: [evolve]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  changes:
  - kind: grant
    keywords: [evolve]
