name: Star Pupil
type: Creature - Human Wizard
cost: '{W}'
pt: 0/0
abilities:
- kind: enters
  counters:
  - {counter: +1/+1}
- kind: triggered
  effects:
  - kind: hand_over_counters
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
