name: Vivien, Champion of the Wilds
type: Legendary Planeswalker - Vivien
cost: '{2}{G}'
loyalty: 4
abilities:
- kind: rule
  rule: cast_as_instant
  what:
    kind: filter
    all: [Creature, spell]
    zone: stack
    controller: you
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [vigilance, reach]
    duration: your_next_turn
  targets:
  - fits:
      kind: filter
      all: [Creature]
    least: 0
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: remember
    what: {kind: top_of, count: 3}
  - kind: move
    what:
      kind: choose
      of: {kind: filter, zone: library, among: remembered}
    to: exile
    face_down: true
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: library
    position: bottom
  - kind: impose
    ability:
      kind: permit
      what:
        kind: involved
        'on': {event: moves, destination: exile}
        part: arrival
        span: this_way
      spells_only: true
      fits:
        kind: filter
        all: [Creature]
    duration: forever
  cost: {loyalty: -2}
