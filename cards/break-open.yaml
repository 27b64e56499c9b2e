name: Break Open
type: Instant
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: set_status
    status: face_up
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [face down, Creature]
      controller: opponents
