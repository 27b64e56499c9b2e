name: Nevinyrral, Urborg Tyrant
type: Legendary Creature - Zombie Wizard
cost: '{3}{W}{U}{B}'
pt: 3/6
abilities:
- kind: keyword
  name: hexproof
  quality:
    kind: filter
    any: [Artifact, Creature, Enchantment]
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Zombie
      type: Creature - Zombie
      pt: 2/2
      colors: [black]
    amount:
      kind: tally
      'on':
        event: moves
        subject:
          kind: filter
          all: [Creature]
        origin: battlefield
        destination: graveyard
    tapped: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: delay
      ability:
        kind: triggered
        effects:
        - kind: destroy
          what:
            kind: filter
            any: [Artifact, Creature, Enchantment]
    cost: {mana: '{1}'}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
