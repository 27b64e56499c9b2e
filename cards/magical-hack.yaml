name: Magical Hack
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: change_text, what: basic_land_type}
    duration: forever
  targets:
  - fits:
      kind: filter
      either:
      - kind: filter
        all: [spell]
        zone: stack
      - {kind: filter}
