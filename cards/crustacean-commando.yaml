name: Crustacean Commando
type: Creature - Crab Mutant Soldier
cost: '{1}{U}'
pt: 0/3
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Mutagen
      type: Artifact - Mutagen
      abilities:
      - kind: activated
        effects:
        - kind: put_counters
          counter: +1/+1
          'on': {kind: target}
        targets:
        - fits:
            kind: filter
            all: [Creature]
        cost: {mana: '{1}', tap: true, sacrifice: self}
        sorcery: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
