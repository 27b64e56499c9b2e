name: Teferi's Time Twist
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - {kind: remember, what: result}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: remember
        what: {kind: filter, zone: exile, among: remembered}
      - kind: impose
        ability:
          kind: enters
          what: remembered
          counters:
          - {counter: +1/+1}
          condition:
            kind: is
            of: affected
            fits:
              kind: filter
              all: [Creature]
      - {kind: move, what: remembered, to: battlefield, controller: owner}
      'on':
      - {event: step, step: end}
  targets:
  - fits:
      kind: filter
      all: [permanent]
      controller: you
