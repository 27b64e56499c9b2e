name: Renegade Krasis
type: Creature - Beast Mutant
cost: '{1}{G}{G}'
pt: 3/2
keywords: [evolve]
abilities:
- kind: triggered
  effects:
  - kind: put_counters
    counter: +1/+1
    'on':
      kind: filter
      all: [Creature]
      controller: you
      but: self
      counter: +1/+1
  'on':
  - {event: evolves, subject: self}
