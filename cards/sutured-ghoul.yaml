name: Sutured Ghoul
type: Creature - Zombie
cost: '{4}{B}{B}{B}'
pt: '*/*'
keywords: [trample]
abilities:
- kind: enters
  effects:
  - kind: move
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature, card]
        zone: graveyard
        owner: you
      any_number: true
    to: exile
    link: true
- kind: continuous
  changes:
  - kind: set_size
    power: {kind: stat, stat: power, of: linked}
    toughness: {kind: stat, stat: toughness, of: linked}
  defining: true
