name: Cityscape Leveler
type: Artifact Creature - Construct
cost: '{8}'
pt: 8/8
keywords: [trample]
abilities:
- kind: triggered
  effects:
  - kind: destroy
    what: {kind: target}
  - kind: create_token
    face:
      name: Powerstone
      type: Artifact - Powerstone
      abilities:
      - kind: activated
        effects:
        - kind: add_mana
          mana: [C]
          only_for:
            spells:
              kind: filter
              all: [Artifact]
            abilities: {kind: filter}
            other_costs: true
        cost: {tap: true}
    who:
      kind: controller_of
      of: {kind: target}
    tapped: true
  targets:
  - fits:
      kind: filter
      all: [permanent]
      none: [Land]
    least: 0
  'on':
  - {event: casts, subject: self}
  - {event: attacks, subject: self}
- kind: keyword
  name: unearth
  cost: {mana: '{8}'}
