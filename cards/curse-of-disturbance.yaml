name: Curse of Disturbance
type: Enchantment - Aura Curse
cost: '{2}{B}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [player]
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Zombie
      type: Creature - Zombie
      pt: 2/2
      colors: [black]
  - kind: create_token
    face:
      name: Zombie
      type: Creature - Zombie
      pt: 2/2
      colors: [black]
    who:
      kind: controller_of
      of:
        kind: filter
        all: [Creature]
        controller: opponents
        attacking: other
  'on':
  - {event: attacks, other: host, per: batch}
