name: Ellivere of the Wild Court
type: Legendary Creature - Human Knight
cost: '{2}{G}{W}'
pt: 4/4
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Virtuous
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
        - kind: modify
          power:
            kind: count
            of:
              kind: filter
              all: [Enchantment]
              controller: you
          toughness:
            kind: count
            of:
              kind: filter
              all: [Enchantment]
              controller: you
    attached_to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
      but: self
  'on':
  - {event: moves, subject: self, destination: battlefield}
  - {event: attacks, subject: self}
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: damage
    subject:
      kind: filter
      all: [enchanted, Creature]
      controller: you
    other: players
    combat: true
