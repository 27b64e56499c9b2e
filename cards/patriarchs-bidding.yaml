name: Patriarch's Bidding
type: Sorcery
cost: '{3}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: for_each
    of: players
    effects:
    - kind: instruct
      who: each
      effects:
      - {kind: decide, what: creature_type}
    - kind: remember
      what:
        kind: together
        of:
        - remembered
        - kind: filter
          all: [Creature, card, chosen type]
          zone: graveyard
  - {kind: move, what: remembered, to: battlefield, controller: owner}
