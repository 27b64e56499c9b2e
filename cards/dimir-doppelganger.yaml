name: Dimir Doppelganger
type: Creature - Shapeshifter
cost: '{1}{U}{B}'
pt: 0/2
abilities:
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: apply
    what: self
    changes:
    - kind: become_copy
      of: {kind: target}
      exceptions:
      - {kind: retain, what: this ability}
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
  cost: {mana: '{1}{U}{B}'}
