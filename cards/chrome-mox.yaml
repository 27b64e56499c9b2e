name: Chrome Mox
type: Artifact
cost: '{0}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [card]
          none: [Artifact, Land]
          zone: hand
          owner: you
      to: exile
      link: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
    like: colors
    of: linked
  cost: {tap: true}
