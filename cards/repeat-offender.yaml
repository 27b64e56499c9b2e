name: Repeat Offender
type: Creature - Human Assassin
cost: '{1}{B}'
pt: 2/1
abilities:
- kind: activated
  effects:
  - kind: if
    condition:
      kind: is
      of: self
      fits:
        kind: filter
        all: [suspected]
    effects:
    - {kind: put_counters, counter: +1/+1}
    otherwise:
    - {kind: suspect, what: self}
  cost: {mana: '{2}{B}'}
