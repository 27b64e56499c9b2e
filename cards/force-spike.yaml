name: Force Spike
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: may
    cost: {mana: '{1}'}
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
