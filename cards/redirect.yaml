name: Redirect
type: Instant
cost: '{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: may
    effects:
    - kind: retarget
      what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
