name: Strategic Betrayal
type: Sorcery
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what:
      kind: together
      of:
      - kind: choose
        of:
          kind: filter
          all: [Creature]
          controller: {kind: target}
        by: {kind: target}
      - kind: filter
        zone: graveyard
        owner: {kind: target}
    to: exile
  targets:
  - fits:
      kind: filter
      all: [opponent]
