name: Mana Leak
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: may
    cost: {mana: '{3}'}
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
