name: Goblin Piledriver
type: Creature - Goblin Warrior
cost: '{1}{R}'
pt: 1/2
keywords: [protection from blue]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - kind: modify
      power:
        kind: times
        factor: 2
        of:
          kind: count
          of:
            kind: filter
            all: [attacking, Goblin]
            but: self
  'on':
  - {event: attacks, subject: self}
