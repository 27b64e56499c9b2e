name: Angel of Vitality
type: Creature - Angel
cost: '{2}{W}'
pt: 2/2
keywords: [flying]
abilities:
- kind: replace
  'on': {event: gains_life, player: you}
  amount:
    kind: sum
    of: [that_much, 1]
- kind: continuous
  changes:
  - {kind: modify, power: 2, toughness: 2}
  condition:
    kind: compare
    left: {kind: stat, stat: life, of: you}
    relation: '>='
    right: 25
