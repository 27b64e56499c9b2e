name: Godhead of Awe
type: Creature - Spirit Avatar
cost: '{W/U}{W/U}{W/U}{W/U}{W/U}'
pt: 4/4
keywords: [flying]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    but: self
  changes:
  - {kind: set_size, power: 1, toughness: 1}
