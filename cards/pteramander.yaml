name: Pteramander
type: Creature - Salamander Drake
cost: '{U}'
pt: 1/1
keywords: [flying]
abilities:
- kind: activated
  effects:
  - kind: if
    condition:
      kind: compare
      left: {kind: counters_on, counter: +1/+1}
      relation: '='
      right: 0
    effects:
    - {kind: put_counters, counter: +1/+1, amount: 4}
  cost: {mana: '{7}{U}'}
  discount:
    kind: count
    of:
      kind: filter
      all: [card]
      any: [Instant, Sorcery]
      zone: graveyard
      owner: you
