name: Incubation Druid
type: Creature - Elf Druid
cost: '{1}{G}'
pt: 0/2
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G, C]
    amount:
      kind: depending
      condition:
        kind: compare
        left: {kind: counters_on, counter: +1/+1}
        relation: '>'
        right: 0
      then: 3
      otherwise: 1
    like: could_produce
    of:
      kind: filter
      all: [Land]
      controller: you
  cost: {tap: true}
- kind: activated
  effects:
  - {kind: adapt, amount: 3}
  cost: {mana: '{3}{G}{G}'}
