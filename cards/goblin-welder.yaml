name: Goblin Welder
type: Creature - Goblin Artificer
cost: '{R}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - kind: if
    condition:
      kind: all_of
      of:
      - kind: exists
        of: {kind: target}
      - kind: exists
        of: {kind: target, slot: 2}
    effects:
    - kind: simultaneously
      sacrifice:
        kind: sacrifice
        what: {kind: target}
        by:
          kind: controller_of
          of: {kind: target}
      move:
        kind: move
        what: {kind: target, slot: 2}
        to: battlefield
        controller: owner
  targets:
  - fits:
      kind: filter
      all: [Artifact]
  - fits:
      kind: filter
      all: [Artifact, card]
      zone: graveyard
      owner:
        kind: controller_of
        of: {kind: target}
  cost: {tap: true}
