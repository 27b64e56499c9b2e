name: Vengeful Townsfolk
type: Creature - Human Citizen
cost: '{2}{W}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
      but: self
    origin: battlefield
    destination: graveyard
    per: batch
