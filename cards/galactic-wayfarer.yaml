name: Galactic Wayfarer
type: Creature - Human Scout
cost: '{2}{G}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Lander
      type: Artifact - Lander
      abilities:
      - kind: activated
        effects:
        - kind: search
          fits:
            kind: filter
            all: [Basic, Land, card]
        - {kind: move, what: result, to: battlefield, tapped: true}
        - {kind: shuffle}
        cost: {mana: '{2}', tap: true, sacrifice: self}
  'on':
  - {event: moves, subject: self, destination: battlefield}
