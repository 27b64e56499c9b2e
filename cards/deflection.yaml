name: Deflection
type: Instant
cost: '{3}{U}'
abilities:
- kind: spell
  effects:
  - kind: retarget
    what: {kind: target}
    must: true
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
      bounds:
      - {stat: targets, relation: '=', amount: 1}
