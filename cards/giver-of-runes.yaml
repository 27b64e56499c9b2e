name: Giver of Runes
type: Creature - Kor Cleric
cost: '{W}'
pt: 1/2
abilities:
- kind: activated
  effects:
  - {kind: decide, what: color, colorless: true}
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
      but: self
  cost: {tap: true}
