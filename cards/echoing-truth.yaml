name: Echoing Truth
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what:
      kind: together
      of:
      - {kind: target}
      - kind: filter
        all: [permanent]
        but: {kind: target}
        same_name: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [permanent]
      none: [Land]
