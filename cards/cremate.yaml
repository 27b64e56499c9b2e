name: Cremate
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [card]
      zone: graveyard
