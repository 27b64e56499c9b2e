name: Curtain of Light
type: Instant
cost: '{1}{W}'
abilities:
- kind: casting
  condition:
    kind: all_of
    of:
    - {kind: during, step: combat}
    - {kind: during, step: declare_attackers, when: after}
- kind: spell
  effects:
  - kind: set_status
    status: blocked
    what: {kind: target}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [unblocked, attacking, Creature]
