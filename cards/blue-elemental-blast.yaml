name: Blue Elemental Blast
type: Instant
cost: '{U}'
abilities:
- kind: spell
  modes:
  - effects:
    - kind: counter
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [red, spell]
        zone: stack
  - effects:
    - kind: destroy
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [red, permanent]
