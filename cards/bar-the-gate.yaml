name: Bar the Gate
type: Instant
cost: '{2}{U}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
  - {kind: venture}
  targets:
  - fits:
      kind: filter
      all: [spell]
      any: [Creature, Planeswalker]
      zone: stack
