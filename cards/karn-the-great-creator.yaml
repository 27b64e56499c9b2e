name: Karn, the Great Creator
type: Legendary Planeswalker - Karn
cost: '{4}'
loyalty: 5
abilities:
- kind: rule
  rule: cant_activate
  what:
    kind: filter
    all: [Artifact]
    controller: opponents
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_types
      types: [Artifact, Creature]
    - kind: set_size
      power:
        kind: stat
        stat: mana_value
        of: {kind: target}
      toughness:
        kind: stat
        stat: mana_value
        of: {kind: target}
    duration: your_next_turn
  targets:
  - fits:
      kind: filter
      all: [Artifact]
      none: [Creature]
    least: 0
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [Artifact, card]
          owner: you
          either:
          - {kind: filter, zone: sideboard}
          - kind: filter
            none: [face down]
            zone: exile
      to: hand
  cost: {loyalty: -2}
