name: Mother of Runes
type: Creature - Human Cleric
cost: '{W}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - {kind: decide, what: color}
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      abilities:
      - kind: keyword
        name: protection
        quality:
          kind: filter
          all: [chosen color]
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  cost: {tap: true}
