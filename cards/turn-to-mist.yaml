name: Turn to Mist
type: Instant
cost: '{1}{W/U}'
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
      'on':
      - {event: step, step: end}
  targets:
  - fits:
      kind: filter
      all: [Creature]
