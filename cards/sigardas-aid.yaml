name: Sigarda's Aid
type: Enchantment
cost: '{W}'
abilities:
- kind: rule
  rule: cast_as_instant
  what:
    kind: filter
    all: [spell]
    any: [Aura, Equipment]
    zone: stack
    controller: you
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: attach
      to: {kind: target}
      what: subject
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Equipment]
      controller: you
    destination: battlefield
