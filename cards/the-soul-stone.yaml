name: The Soul Stone
type: Legendary Artifact - Infinity Stone
cost: '{1}{B}'
keywords: [indestructible]
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [B]
  cost: {tap: true}
- kind: activated
  effects:
  - {kind: harness}
  cost:
    mana: '{6}{B}'
    tap: true
    exile:
      kind: choose
      of:
        kind: filter
        all: [Creature]
        controller: you
- kind: keyword
  name: infinity
  abilities:
  - kind: triggered
    effects:
    - kind: move
      what: {kind: target}
      to: battlefield
    targets:
    - fits:
        kind: filter
        all: [Creature, card]
        zone: graveyard
        owner: you
    'on':
    - {event: step, player: you, step: upkeep}
