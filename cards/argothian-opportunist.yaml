name: Argothian Opportunist
type: Creature - Human Scout
cost: '{2}{G}'
pt: 3/2
abilities:
- kind: triggered
  effects:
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
    tapped: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
