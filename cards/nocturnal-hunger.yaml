name: Nocturnal Hunger
type: Instant
cost: '{2}{B}'
abilities:
- kind: keyword
  name: gift
  quality: {kind: filter, named: a Food}
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  - kind: if
    condition:
      kind: not
      of: {kind: paid, cost: gift}
    effects:
    - {kind: lose_life, amount: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
