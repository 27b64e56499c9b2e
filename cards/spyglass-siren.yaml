name: Spyglass Siren
type: Creature - Siren Pirate
cost: '{U}'
pt: 1/1
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Map
      type: Artifact - Map
      abilities:
      - kind: activated
        effects:
        - kind: explore
          what: {kind: target}
        targets:
        - fits:
            kind: filter
            all: [Creature]
            controller: you
        cost: {mana: '{1}', tap: true, sacrifice: self}
        sorcery: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
