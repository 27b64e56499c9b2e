name: Liliana, Dreadhorde General
type: Legendary Planeswalker - Liliana
cost: '{4}{B}{B}'
loyalty: 6
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
    origin: battlefield
    destination: graveyard
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Zombie
      type: Creature - Zombie
      pt: 2/2
      colors: [black]
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature]
      count: 2
      by: players
  cost: {loyalty: -4}
- kind: activated
  effects:
  - kind: for_each
    of: opponents
    effects:
    - kind: remember
      what:
        kind: together
        of:
        - remembered
        - kind: choose
          of:
            kind: filter
            all: [Artifact]
            controller: each
          by: each
        - kind: choose
          of:
            kind: filter
            all: [Battle]
            controller: each
          by: each
        - kind: choose
          of:
            kind: filter
            all: [Creature]
            controller: each
          by: each
        - kind: choose
          of:
            kind: filter
            all: [Enchantment]
            controller: each
          by: each
        - kind: choose
          of:
            kind: filter
            all: [Land]
            controller: each
          by: each
        - kind: choose
          of:
            kind: filter
            all: [Planeswalker]
            controller: each
          by: each
  - kind: sacrifice
    what: {kind: filter, but: remembered}
    by: opponents
  cost: {loyalty: -9}
