name: Crashing Tide
type: Sorcery
cost: '{2}{U}'
abilities:
- kind: rule
  rule: cast_as_instant
  condition:
    kind: exists
    of:
      kind: filter
      all: [Merfolk]
      controller: you
  zone: stack
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Creature]
