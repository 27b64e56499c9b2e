name: Pull from Eternity
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: graveyard
  targets:
  - fits:
      kind: filter
      all: [card]
      none: [face down]
      zone: exile
