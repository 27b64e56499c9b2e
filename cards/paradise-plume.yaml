name: Paradise Plume
type: Artifact
cost: '{4}'
abilities:
- kind: enters
  effects:
  - {kind: decide, what: color}
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: gain_life, amount: 1}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell, chosen color]
      zone: stack
- kind: activated
  effects:
  - kind: add_mana
    mana: [chosen color]
  cost: {tap: true}
