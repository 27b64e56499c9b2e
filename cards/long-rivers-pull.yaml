name: Long River's Pull
type: Instant
cost: '{U}{U}'
abilities:
- kind: keyword
  name: gift
  quality: {kind: filter, named: a card}
- kind: spell
  effects:
  - kind: if
    condition: {kind: paid, cost: gift}
    effects:
    - kind: counter
      what: {kind: target, slot: 2}
    otherwise:
    - kind: counter
      what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature, spell]
      zone: stack
    condition:
      kind: not
      of: {kind: paid, cost: gift}
  - fits:
      kind: filter
      all: [spell]
      zone: stack
    condition: {kind: paid, cost: gift}
