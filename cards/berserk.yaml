name: Berserk
type: Instant
cost: '{G}'
abilities:
- kind: casting
  condition: {kind: during, step: combat_damage, when: before}
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [trample]
    - kind: modify
      power:
        kind: stat
        stat: power
        of: {kind: target}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: if
        condition:
          kind: is
          of: {kind: target}
          fits:
            kind: filter
            all: [attacked this turn]
        effects:
        - kind: destroy
          what: {kind: target}
      'on':
      - {event: step, step: end}
  targets:
  - fits:
      kind: filter
      all: [Creature]
