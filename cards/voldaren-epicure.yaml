name: Voldaren Epicure
type: Creature - Vampire
cost: '{R}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 1, to: opponents}
  - kind: create_token
    face:
      name: Blood
      type: Artifact - Blood
      abilities:
      - kind: activated
        effects:
        - {kind: draw}
        cost:
          mana: '{1}'
          tap: true
          sacrifice: self
          discard:
            kind: choose
            of: {kind: filter, zone: hand, owner: you}
  'on':
  - {event: moves, subject: self, destination: battlefield}
