name: Junk Jet
type: Artifact - Equipment
cost: '{1}{R}'
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Junk
      type: Artifact - Junk
      abilities:
      - kind: activated
        effects:
        - kind: move
          what: {kind: top_of}
          to: exile
        - kind: impose
          ability: {kind: permit, what: result}
        cost: {tap: true, sacrifice: self}
        sorcery: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: activated
  effects:
  - kind: apply
    what: host
    changes:
    - kind: modify
      power: {kind: stat, stat: power, of: affected}
      doubling: true
  cost:
    mana: '{3}'
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Artifact]
        but: self
- kind: keyword
  name: equip
  cost: {mana: '{1}'}
