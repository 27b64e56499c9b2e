name: Panic
type: Instant
cost: '{R}'
abilities:
- kind: casting
  condition:
    kind: any_of
    of:
    - {kind: during, step: begin_combat}
    - {kind: during, step: declare_attackers}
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
