name: Deathlace
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_colors
      colors: [black]
    duration: forever
  targets:
  - fits:
      kind: filter
      either:
      - kind: filter
        any: [spell]
        zone: stack
      - kind: filter
        any: [permanent]
