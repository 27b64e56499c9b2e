name: Heroic Teamwork
type: Instant
cost: '{2}{W}'
abilities:
- {kind: keyword, name: teamwork, amount: 3}
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 2, toughness: 1}
  - kind: if
    condition: {kind: paid, cost: teamwork}
    effects:
    - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Creature]
    count: 2
    least: 1
