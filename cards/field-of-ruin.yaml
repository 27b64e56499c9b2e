name: Field of Ruin
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: destroy
    what: {kind: target}
  - kind: search
    fits:
      kind: filter
      all: [Basic, Land, card]
    who: players
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: battlefield, controller: owner}
  - {kind: shuffle, who: players}
  targets:
  - fits:
      kind: filter
      all: [Land]
      none: [Basic]
      controller: opponents
  cost: {mana: '{2}', tap: true, sacrifice: self}
