name: Strixhaven Stadium
type: Artifact
cost: '{3}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  - {kind: put_counters, counter: point}
  cost: {tap: true}
- kind: triggered
  effects:
  - {kind: remove_counters, counter: point}
  'on':
  - event: damage
    subject:
      kind: filter
      all: [Creature]
    other: you
    combat: true
- kind: triggered
  effects:
  - {kind: put_counters, counter: point}
  - kind: if
    condition:
      kind: compare
      left: {kind: counters_on, counter: point}
      relation: '>='
      right: 10
    effects:
    - {kind: remove_counters, counter: point, amount: all}
    - {kind: end_game, outcome: lose, who: other}
  'on':
  - event: damage
    subject:
      kind: filter
      all: [Creature]
      controller: you
    other: opponents
    combat: true
