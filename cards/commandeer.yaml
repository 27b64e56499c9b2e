name: Commandeer
type: Instant
cost: '{5}{U}{U}'
abilities:
- kind: casting
  alternative:
    exile:
      kind: choose
      of:
        kind: filter
        all: [blue, card]
        zone: hand
        owner: you
      count: 2
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: control}
    duration: forever
  - kind: retarget
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [spell]
      none: [Creature]
      zone: stack
