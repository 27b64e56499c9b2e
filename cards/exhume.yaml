name: Exhume
type: Sorcery
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature, card]
        zone: graveyard
        owner: each
      by: players
    to: battlefield
    controller: owner
