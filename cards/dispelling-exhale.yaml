name: Dispelling Exhale
type: Instant
cost: '{1}{U}'
abilities:
- kind: casting
  optional:
    action:
      kind: behold
      fits:
        kind: filter
        all: [Dragon]
      as_cost: true
- kind: spell
  effects:
  - kind: if
    condition: {kind: paid, cost: additional}
    effects:
    - kind: may
      cost: {mana: '{4}'}
      otherwise:
      - kind: counter
        what: {kind: target}
      who:
        kind: controller_of
        of: {kind: target}
    otherwise:
    - kind: may
      cost: {mana: '{2}'}
      otherwise:
      - kind: counter
        what: {kind: target}
      who:
        kind: controller_of
        of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
