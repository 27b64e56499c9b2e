name: Act of Treason
type: Sorcery
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: control}
  - kind: untap
    what: {kind: target}
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [haste]
  targets:
  - fits:
      kind: filter
      all: [Creature]
