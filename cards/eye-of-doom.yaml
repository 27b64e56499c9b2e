name: Eye of Doom
type: Artifact
cost: '{4}'
abilities:
- kind: triggered
  effects:
  - kind: remember
    what:
      kind: choose
      of:
        kind: filter
        all: [permanent]
        none: [Land]
      by: players
  - {kind: put_counters, counter: doom, 'on': remembered}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: activated
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [permanent]
      counter: doom
  cost: {mana: '{2}', tap: true, sacrifice: self}
