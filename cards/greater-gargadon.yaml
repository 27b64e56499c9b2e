name: Greater Gargadon
type: Creature - Beast
cost: '{9}{R}'
pt: 9/7
abilities:
- kind: keyword
  name: suspend
  cost: {mana: '{R}'}
  amount: 10
- kind: activated
  effects:
  - {kind: remove_counters, counter: time}
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        any: [Artifact, Creature, Land]
  zone: exile
  condition:
    kind: all_of
    of:
    - present
    - kind: compare
      left: {kind: counters_on, counter: time}
      relation: '>'
      right: 0
