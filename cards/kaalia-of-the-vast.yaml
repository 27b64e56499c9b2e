name: Kaalia of the Vast
type: Legendary Creature - Human Cleric
cost: '{1}{R}{W}{B}'
pt: 2/2
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [Creature]
          any: [Angel, Demon, Dragon]
          zone: hand
          owner: you
      to: battlefield
      tapped: true
    - {kind: set_attacking, what: result, defender: other}
  'on':
  - {event: attacks, subject: self, other: opponents}
