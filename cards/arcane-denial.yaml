name: Arcane Denial
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: may
        effects:
        - kind: choose_number
          most: 2
          who:
            kind: controller_of
            of: {kind: target}
        - kind: draw
          amount: chosen_number
          who:
            kind: controller_of
            of: {kind: target}
        who:
          kind: controller_of
          of: {kind: target}
      'on':
      - {event: step, step: upkeep}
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
      all: [spell]
      zone: stack
