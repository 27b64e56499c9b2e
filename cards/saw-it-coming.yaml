name: Saw It Coming
type: Instant
cost: '{1}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
- kind: keyword
  name: foretell
  cost: {mana: '{1}{U}'}
