name: Elixir of Immortality
type: Artifact
cost: '{1}'
abilities:
- kind: activated
  effects:
  - {kind: gain_life, amount: 5}
  - kind: remember
    what:
      kind: together
      of:
      - you
      - kind: owner_of
        of: {kind: filter, among: self}
  - kind: move
    what:
      kind: together
      of:
      - self
      - {kind: filter, zone: graveyard, owner: you}
    to: library
    position: random_bottom
  - {kind: shuffle, who: remembered}
  cost: {mana: '{2}', tap: true}
