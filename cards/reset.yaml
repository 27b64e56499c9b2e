name: Reset
type: Instant
cost: '{U}{U}'
abilities:
- kind: casting
  condition:
    kind: all_of
    of:
    - {kind: not, of: your_turn}
    - kind: any_of
      of:
      - {kind: during, step: upkeep, when: after}
      - kind: compare
        left:
          kind: tally
          'on': {event: step, step: upkeep}
        relation: '>'
        right: 1
- kind: spell
  effects:
  - kind: untap
    what:
      kind: filter
      all: [Land]
      controller: you
