name: Sleight of Mind
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: change_text, what: color}
    duration: forever
  targets:
  - fits:
      kind: filter
      either:
      - kind: filter
        all: [spell]
        zone: stack
      - {kind: filter}
