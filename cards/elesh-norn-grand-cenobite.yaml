name: Elesh Norn, Grand Cenobite
type: Legendary Creature - Phyrexian Praetor
cost: '{5}{W}{W}'
pt: 4/7
keywords: [vigilance]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 2, toughness: 2}
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: opponents
  changes:
  - {kind: modify, power: -2, toughness: -2}
