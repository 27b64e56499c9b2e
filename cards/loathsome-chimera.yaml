name: Loathsome Chimera
type: Creature - Chimera
cost: '{2}{G}'
pt: 4/1
abilities:
- kind: keyword
  name: escape
  cost:
    mana: '{4}{G}'
    exile:
      kind: choose
      of:
        kind: filter
        all: [card]
        zone: graveyard
        owner: you
        but: self
      count: 3
- kind: enters
  counters:
  - {counter: +1/+1}
  condition: {kind: paid, cost: escape}
