name: Threaten
type: Sorcery
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: untap
    what: {kind: target}
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: control}
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [haste]
  targets:
  - fits:
      kind: filter
      all: [Creature]
