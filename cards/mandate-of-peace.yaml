name: Mandate of Peace
type: Instant
cost: '{1}{W}'
abilities:
- kind: casting
  condition: {kind: during, step: combat}
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: cant_be_cast
      what:
        kind: filter
        all: [spell]
        zone: stack
        controller: opponents
  - {kind: end_turn, combat_only: true}
