name: Path to Exile
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: may
    effects:
    - kind: search
      fits:
        kind: filter
        all: [Basic, Land, card]
      who:
        kind: controller_of
        of: {kind: target}
    - {kind: remember, what: result}
    - kind: move
      what: remembered
      to: battlefield
      controller:
        kind: controller_of
        of: {kind: target}
      tapped: true
    - kind: shuffle
      who:
        kind: controller_of
        of: {kind: target}
    who:
      kind: controller_of
      of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
