name: Cursed Courtier
type: Creature - Human Noble
cost: '{2}{W}'
pt: 3/3
keywords: [lifelink]
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Cursed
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
        - {kind: set_size, power: 1, toughness: 1}
    attached_to: self
  'on':
  - {event: moves, subject: self, destination: battlefield}
