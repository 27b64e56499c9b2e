name: Otherworldly Journey
type: Instant - Arcane
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: move
        what: {kind: target}
        to: battlefield
        controller: owner
        counters:
        - {counter: +1/+1}
      'on':
      - {event: step, step: end}
  targets:
  - fits:
      kind: filter
      all: [Creature]
