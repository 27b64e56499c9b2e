name: Chaoslace
type: Instant
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_colors
      colors: [red]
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
