name: Emperor Crocodile
type: Creature - Crocodile
cost: '{3}{G}'
pt: 5/5
abilities:
- kind: triggered
  effects:
  - {kind: sacrifice, what: self}
  state:
    kind: not
    of:
      kind: exists
      of:
        kind: filter
        all: [Creature]
        controller: you
        but: self
