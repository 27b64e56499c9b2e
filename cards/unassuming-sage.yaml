name: Unassuming Sage
type: Creature - Human Peasant Wizard
cost: '{1}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: create_token
      face:
        name: Sorcerer
        type: Enchantment - Aura Role
        abilities:
        - kind: keyword
          name: enchant
          quality:
            kind: filter
            all: [Creature]
        - kind: continuous
          what: host
          changes:
          - {kind: modify, power: 1, toughness: 1}
          - kind: grant
            abilities:
            - kind: triggered
              effects:
              - {kind: scry}
              'on':
              - {event: attacks, subject: self}
      attached_to: self
    cost: {mana: '{2}'}
  'on':
  - {event: moves, subject: self, destination: battlefield}
