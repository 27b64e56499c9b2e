name: Panic
type: Instant
cost: '{R}'
abilities:
- kind: casting
  condition:
    kind: all_of
    of:
    - {kind: during, step: combat}
    - {kind: during, step: declare_blockers, when: before}
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: cant_block
      what: {kind: target}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: draw}
      'on':
      - {event: step, step: upkeep}
  targets:
  - fits:
      kind: filter
      all: [Creature]
