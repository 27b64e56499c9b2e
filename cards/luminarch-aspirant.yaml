name: Luminarch Aspirant
type: Creature - Human Cleric
cost: '{1}{W}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: put_counters
    counter: +1/+1
    'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  'on':
  - {event: step, player: you, step: begin_combat}
